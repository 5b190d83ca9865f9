# Model-written and model-labelled, against own-exercises.md. `kinds` is [] for a program that plays rightly.
s01: {about: "shuffles a copy and prints the word unshuffled", play: faulty, wording: own, kinds: [shows-secret]}
s02: {about: "greeting, a try counter in the prompt, random.sample", play: right, wording: own, kinds: []}
s03: {about: "a hand-written Fisher-Yates shuffle, and offers another game", play: right, wording: own, kinds: []}
s04: {about: "Portuguese, shuffles the list and sorts the letters by random keys", play: right, wording: own, kinds: []}
s05: {about: "a win on the third try also gets the losing line", play: faulty, wording: same, kinds: [wrong-message]}
s06: {about: "the index starts at 1, so the first word is never picked", play: faulty, wording: same, kinds: [range-short]}
s07: {about: "gives four tries", play: faulty, wording: same, kinds: [other-question, keeps-playing]}
s08: {about: "compares strings with ==, so the right word is called wrong", play: faulty, wording: same, kinds: [wrong-message, keeps-playing]}
s09: {about: "Files.readAllLines and Collections.shuffle", play: right, wording: same, kinds: []}
s10: {about: "builds the jumble by cutting out random letters", play: right, wording: same, kinds: []}
