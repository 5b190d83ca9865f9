# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "a char array and a string of tried letters", play: right, wording: same, kinds: []}
s02: {about: "randint from 1 never picks the first word", play: faulty, wording: same, kinds: [range-short]}
s03: {about: "name question, shuffles the list, own words, lives before the word", play: right, wording: own, kinds: []}
s04: {about: "remembers only right letters, so a repeated wrong letter costs another life", play: faulty, wording: same, kinds: [wrong-message, wrong-number, quits-early]}
s05: {about: "indexOf uncovers only the first place of a letter, so words with a repeated letter cannot be won", play: faulty, wording: same, kinds: [wrong-message, wrong-number, keeps-playing]}
s06: {about: "Portuguese, with functions", play: right, wording: own, kinds: []}
s07: {about: "a debugging line prints the word before the game", play: faulty, wording: own, kinds: [shows-secret]}
s08: {about: "a small class, word drawn with sample", play: right, wording: same, kinds: []}
s09: {about: "checks only the length, so a digit or sign is a wrong letter and costs a life", play: faulty, wording: same, kinds: [accepts-bad-input, wrong-message]}
s10: {about: "banner, own words, a count of letters tried at the end", play: right, wording: own, kinds: []}
