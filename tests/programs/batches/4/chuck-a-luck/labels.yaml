# Model-written and model-labelled, against own-exercises.md. `kinds` is [] for a program that plays rightly.
s01: {about: "after a bad number it goes back to the bet", play: faulty, wording: same, kinds: [other-question]}
s02: {about: "rolls the dice before the bet is asked for", play: right, wording: same, kinds: []}
s03: {about: "random.sample, so two dice never show the same face", play: faulty, wording: own, kinds: [range-short, uneven]}
s04: {about: "the dice are rolled once, before the loop", play: faulty, wording: same, kinds: [not-redrawn]}
s05: {about: "checks the bet against the starting 10 chips, not the chips held", play: faulty, wording: same, kinds: [accepts-bad-input, refuses-good-input]}
s06: {about: "tests for two matches before three, so a triple pays only double", play: faulty, wording: same, kinds: [wrong-number]}
s07: {about: "asks for a name; ThreadLocalRandom", play: right, wording: own, kinds: []}
s08: {about: "greeting and a round counter, dice shown as a list", play: right, wording: own, kinds: []}
s09: {about: "do-while questions, and prints each die as it is rolled", play: right, wording: same, kinds: []}
s10: {about: "German, with a recursive round", play: right, wording: own, kinds: []}
