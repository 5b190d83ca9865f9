# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "runs off the end of a word that has no vowel", play: faulty, wording: same, kinds: [crash]}
s02: {about: "counts refused answers as translated", play: faulty, wording: own, kinds: [wrong-number]}
s03: {about: "regular expressions and a list of results", play: right, wording: same, kinds: []}
s04: {about: "greeting, own words, rotates the word a letter at a time", play: right, wording: own, kinds: []}
s05: {about: "throws away the result of toLowerCase, so capitals stay and are never vowels", play: faulty, wording: same, kinds: [wrong-number, wrong-message]}
s06: {about: "Portuguese", play: right, wording: own, kinds: []}
s07: {about: "stops after a refused answer", play: faulty, wording: own, kinds: [quits-early]}
s08: {about: "two StringBuilders and a do-while loop", play: right, wording: same, kinds: []}
s09: {about: "name question and a farewell", play: right, wording: own, kinds: []}
s10: {about: "never checks the last character, so it translates hello!", play: faulty, wording: same, kinds: [accepts-bad-input]}
