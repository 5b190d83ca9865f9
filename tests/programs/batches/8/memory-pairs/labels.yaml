# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "greeting, own words, cards shown in brackets", play: right, wording: own, kinds: []}
s02: {about: "the same place picked twice counts as a match", play: faulty, wording: same, kinds: [accepts-bad-input]}
s03: {about: "deals each card to a random empty place", play: right, wording: same, kinds: []}
s04: {about: "shuffles a copy, so the row is always A A B B C C", play: faulty, wording: same, kinds: [not-random]}
s05: {about: "Italian, pops random cards off a deck", play: right, wording: own, kinds: []}
s06: {about: "prints the shuffled cards before the first turn", play: faulty, wording: own, kinds: [shows-secret]}
s07: {about: "shuffles the places, not the cards; a function for one turn", play: right, wording: same, kinds: []}
s08: {about: "a second card above 6 crashes it", play: faulty, wording: own, kinds: [crash]}
s09: {about: "the shuffle never swaps a card with itself, so some orders are favoured and some never come", play: faulty, wording: same, kinds: [uneven, range-short]}
s10: {about: "name question, turn counter, its own fair shuffle", play: right, wording: own, kinds: []}
