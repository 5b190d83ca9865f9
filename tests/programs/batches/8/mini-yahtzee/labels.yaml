# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "misses a pair made by the first and third dice", play: faulty, wording: same, kinds: [wrong-message, wrong-number]}
s02: {about: "helper functions, scores from a table", play: right, wording: same, kinds: []}
s03: {about: "greeting, own words, shows the rerolls left", play: right, wording: own, kinds: []}
s04: {about: "a rerolled die is never a 6", play: faulty, wording: same, kinds: [range-short]}
s05: {about: "a refused die number uses up a reroll", play: faulty, wording: own, kinds: [quits-early, other-question]}
s06: {about: "German, draws the three dice in one call", play: right, wording: own, kinds: []}
s07: {about: "a reroll throws all three dice", play: faulty, wording: same, kinds: [redrawn]}
s08: {about: "fills the hand from the right, uses a switch", play: right, wording: same, kinds: []}
s09: {about: "three of a kind gets the pair's bonus as well", play: faulty, wording: own, kinds: [wrong-number]}
s10: {about: "dice in a dictionary, play again", play: right, wording: own, kinds: []}
