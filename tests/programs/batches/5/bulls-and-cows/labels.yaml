# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "draws a number below 1000 until its digits differ", play: right, wording: same, kinds: []}
s02: {about: "greeting, own words, a try counter in the prompt, shuffles the digits", play: right, wording: own, kinds: []}
s03: {about: "every bull is counted as a cow too", play: faulty, wording: same, kinds: [wrong-number]}
s04: {about: "prints the code before the first guess", play: faulty, wording: own, kinds: [shows-secret]}
s05: {about: "Portuguese, chooses from all the permutations", play: right, wording: own, kinds: []}
s06: {about: "a refused guess uses up a try", play: faulty, wording: same, kinds: [quits-early, other-question]}
s07: {about: "draws from 100 to 999, so the code never starts with 0", play: faulty, wording: own, kinds: [range-short]}
s08: {about: "the assignment's words with play again, takes digits out of a pool", play: right, wording: own, kinds: []}
s09: {about: "never compares the third digit with the first, so a code like 474 can be drawn", play: faulty, wording: same, kinds: [out-of-range]}
s10: {about: "recursive, keeps the code as a list of numbers", play: right, wording: same, kinds: []}
