# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "positions in a dict, weighted choices, the hare drawn first", play: right, wording: same, kinds: []}
s02: {about: "or for and: the race goes on until both are home", play: faulty, wording: same, kinds: [keeps-playing]}
s03: {about: "French, Math.random with thresholds in another order", play: right, wording: own, kinds: []}
s04: {about: "a new draw in the else-if makes the hare's chances 50/40/10", play: faulty, wording: same, kinds: [uneven]}
s05: {about: "the tie is tested last, so a tie goes to the tortoise", play: faulty, wording: own, kinds: [wrong-message]}
s06: {about: "a Runner class with a table of moves", play: right, wording: same, kinds: []}
s07: {about: "a fixed seed, the same race every time", play: faulty, wording: own, kinds: [not-random]}
s08: {about: "banner, own words, several lines for each tick", play: right, wording: own, kinds: []}
s09: {about: "the tortoise moves 0 to 2 squares", play: faulty, wording: same, kinds: [out-of-range]}
s10: {about: "greeting and tick count, the hare's move drawn in two stages", play: right, wording: own, kinds: []}
