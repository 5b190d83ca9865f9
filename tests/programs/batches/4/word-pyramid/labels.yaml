# Model-written and model-labelled, against own-exercises.md. `kinds` is [] for a program that plays rightly.
s01: {about: "own words, a recursive pyramid and a regular expression", play: right, wording: own, kinds: []}
s02: {about: "the shrinking half stops before the one-letter line", play: faulty, wording: own, kinds: [missing-message]}
s03: {about: "French, a list of the steps", play: right, wording: own, kinds: []}
s04: {about: "refuses words of two letters", play: faulty, wording: same, kinds: [refuses-good-input]}
s05: {about: "functions, and prints character by character", play: right, wording: same, kinds: []}
s06: {about: "ends after a word that is too short", play: faulty, wording: same, kinds: [quits-early]}
s07: {about: "the flag is overwritten, so only the first and last letters decide on a palindrome", play: faulty, wording: same, kinds: [wrong-message]}
s08: {about: "offers another word; builds the line letter by letter", play: right, wording: own, kinds: []}
s09: {about: "one loop with abs, and slices", play: right, wording: same, kinds: []}
s10: {about: "counts each different vowel only once", play: faulty, wording: same, kinds: [wrong-number]}
