# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "takes a tile named twice, such as 3 3 for a roll of 6", play: faulty, wording: same, kinds: [accepts-bad-input]}
s02: {about: "a TreeSet and a method that tries a move on a copy", play: right, wording: same, kinds: []}
s03: {about: "greeting, own words, dice chosen from a list", play: right, wording: own, kinds: []}
s04: {about: "nextInt(5) + 1 never rolls a 6", play: faulty, wording: same, kinds: [range-short]}
s05: {about: "rolls again after a refused move", play: faulty, wording: own, kinds: [redrawn]}
s06: {about: "Spanish, a boolean array and a running penalty", play: right, wording: own, kinds: []}
s07: {about: "name question, both dice from random.choices", play: right, wording: own, kinds: []}
s08: {about: "the penalty leaves out the lowest open tile", play: faulty, wording: own, kinds: [wrong-number]}
s09: {about: "one flat loop, both dice from one draw of 36", play: right, wording: same, kinds: []}
s10: {about: "tile 9 is always refused", play: faulty, wording: same, kinds: [refuses-good-input]}
