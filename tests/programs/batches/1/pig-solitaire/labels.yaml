# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "a function for one turn, die chosen from a list", play: right, wording: same, kinds: []}
s02: {about: "a score of exactly 30 does not end the game", play: faulty, wording: same, kinds: [keeps-playing]}
s03: {about: "greeting, own words, Math.random, a line about a refused answer", play: right, wording: own, kinds: []}
s04: {about: "Math.round makes 1 and 6 half as likely as the other faces", play: faulty, wording: same, kinds: [uneven]}
s05: {about: "Spanish, keeps the turn's rolls in a list", play: right, wording: own, kinds: []}
s06: {about: "the turn total is reset only on a hold, so it survives a bust", play: faulty, wording: own, kinds: [wrong-number]}
s07: {about: "name question and play again", play: right, wording: own, kinds: []}
s08: {about: "any answer but r is taken as a hold", play: faulty, wording: same, kinds: [accepts-bad-input]}
s09: {about: "one flat loop with a new-turn flag", play: right, wording: same, kinds: []}
s10: {about: "rolls once per turn, so every roll of a turn is the same", play: faulty, wording: same, kinds: [not-redrawn]}
