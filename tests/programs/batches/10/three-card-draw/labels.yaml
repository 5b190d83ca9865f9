# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "random.sample of four cards, sets for the verdict", play: right, wording: same, kinds: []}
s02: {about: "every card is drawn from a full deck, so a card can come twice", play: faulty, wording: same, kinds: [out-of-range, uneven]}
s03: {about: "misses a pair made of the first and third cards", play: faulty, wording: own, kinds: [wrong-message]}
s04: {about: "draws rank and suit, and again if the card is used", play: right, wording: same, kinds: []}
s05: {about: "name question, own words, pops cards at random places", play: right, wording: own, kinds: []}
s06: {about: "shuffles with a fixed seed", play: faulty, wording: same, kinds: [not-random]}
s07: {about: "French", play: right, wording: own, kinds: []}
s08: {about: "range(2, 10) leaves the tens out of the deck", play: faulty, wording: own, kinds: [range-short]}
s09: {about: "a Card class, its own fair shuffle, a greeting and a goodbye around the assignment's words", play: right, wording: own, kinds: []}
s10: {about: "the answer 0 becomes index -1, so the third card is swapped when none should be", play: faulty, wording: same, kinds: [redrawn, wrong-number]}
