# Model-written and model-labelled, against own-exercises.md. `kinds` is [] for a program that plays rightly.
s01: {about: "draws with replacement, so a card can be dealt twice", play: faulty, wording: same, kinds: [out-of-range]}
s02: {about: "reads the hand size from the keyboard", play: faulty, wording: own, kinds: [other-question]}
s03: {about: "range(2, 10) leaves the tens out of the deck", play: faulty, wording: same, kinds: [range-short]}
s04: {about: "a heading and own words; pops from a shuffled deck", play: right, wording: own, kinds: []}
s05: {about: "numbers the cards, and removes each chosen one from the deck", play: right, wording: own, kinds: []}
s06: {about: "fills a set of card numbers and shows the hand sorted, with a goodbye", play: right, wording: own, kinds: []}
s07: {about: "draws suit and rank, and again when the card is taken", play: right, wording: same, kinds: []}
s08: {about: "random.sample, and refuses through sys.exit", play: right, wording: same, kinds: []}
s09: {about: "complains about a bad size, but does not stop", play: faulty, wording: same, kinds: [accepts-bad-input, keeps-playing]}
s10: {about: "a missing break makes a Queen worth 3", play: faulty, wording: own, kinds: [wrong-number]}
