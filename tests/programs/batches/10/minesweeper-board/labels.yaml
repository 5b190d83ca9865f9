# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "two mines may land on one cell, so the board can have too few", play: faulty, wording: same, kinds: [wrong-number, out-of-range]}
s02: {about: "negative indexes make the top row and left column count mines on the opposite edge", play: faulty, wording: own, kinds: [wrong-number]}
s03: {about: "shuffles a flat list of cells", play: right, wording: same, kinds: []}
s04: {about: "greeting, own prompts, lines about refused answers, raises the neighbours as each mine is laid", play: right, wording: own, kinds: []}
s05: {about: "shuffled list of cell numbers, neighbours found by distance", play: right, wording: same, kinds: []}
s06: {about: "the last cell can never get a mine", play: faulty, wording: same, kinds: [range-short]}
s07: {about: "Portuguese, picks from a list of free cells", play: right, wording: own, kinds: []}
s08: {about: "refuses a size of 8", play: faulty, wording: own, kinds: [refuses-good-input]}
s09: {about: "the assignment's words, and a count of safe cells at the end", play: right, wording: own, kinds: []}
s10: {about: "takes as many mines as there are cells", play: faulty, wording: same, kinds: [accepts-bad-input]}
