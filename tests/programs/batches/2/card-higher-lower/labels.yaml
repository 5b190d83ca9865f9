# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "compares the cards as strings, so 10, K and A rank wrongly", play: faulty, wording: same, kinds: [wrong-message, wrong-number]}
s02: {about: "removes a random card from a list at each deal", play: right, wording: same, kinds: []}
s03: {about: "name question, own words, samples six cards at the start", play: right, wording: own, kinds: []}
s04: {about: "rules out only the card just before, so an earlier card can be dealt again", play: faulty, wording: same, kinds: [out-of-range, redrawn]}
s05: {about: "the deck is filled with i < 12, so there is never an ace", play: faulty, wording: own, kinds: [range-short]}
s06: {about: "Dutch, draws again until the card is unused", play: right, wording: own, kinds: []}
s07: {about: "never updates the current card, so always compares with the first", play: faulty, wording: same, kinds: [wrong-message, wrong-number]}
s08: {about: "a dictionary of values, chooses and removes each card before the question", play: right, wording: same, kinds: []}
s09: {about: "continue inside a for loop, so a bad answer uses up a round", play: faulty, wording: own, kinds: [quits-early, other-question]}
s10: {about: "its own Fisher-Yates shuffle, a round counter and play again", play: right, wording: own, kinds: []}
