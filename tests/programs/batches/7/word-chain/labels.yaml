# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "a set of used words and a function that names the problem", play: right, wording: same, kinds: []}
s02: {about: "refuses words of exactly three letters", play: faulty, wording: same, kinds: [refuses-good-input, wrong-message]}
s03: {about: "new words are never added to the used list, so only apple counts as used", play: faulty, wording: own, kinds: [accepts-bad-input, wrong-message, missing-message]}
s04: {about: "Portuguese, a HashSet", play: right, wording: own, kinds: []}
s05: {about: "takes substring(0, 3) before checking the length, and throws on a short word", play: faulty, wording: same, kinds: [crash]}
s06: {about: "greeting, name question and own words", play: right, wording: own, kinds: []}
s07: {about: "keeps the chain in one string with separators", play: right, wording: same, kinds: []}
s08: {about: "=+ for +=, so the points are those of the last word only", play: faulty, wording: own, kinds: [wrong-number]}
s09: {about: "own words, a farewell, points summed from the list", play: right, wording: own, kinds: []}
s10: {about: "a used word ends the game", play: faulty, wording: same, kinds: [quits-early]}
