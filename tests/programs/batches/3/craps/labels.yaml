# Model-written and model-labelled, against own-exercises.md. `kinds` is [] for a program that plays rightly.
s01: {about: "one loop, with None for no point yet", play: right, wording: same, kinds: []}
s02: {about: "offers another game; dice chosen from a list", play: right, wording: own, kinds: []}
s03: {about: "greeting, Math.random and a count of rolls", play: right, wording: own, kinds: []}
s04: {about: "a seed of 42 left in from testing", play: faulty, wording: same, kinds: [not-random]}
s05: {about: "Math.round makes ones and sixes half as likely", play: faulty, wording: same, kinds: [uneven]}
s06: {about: "11 also wins after the point is set", play: faulty, wording: same, kinds: [quits-early, wrong-message]}
s07: {about: "recursion, and one draw among the 36 pairs", play: right, wording: same, kinds: []}
s08: {about: "randrange(1, 6) never gives a six", play: faulty, wording: own, kinds: [range-short]}
s09: {about: "Spanish, both dice from one call of choices", play: right, wording: own, kinds: []}
s10: {about: "a first roll of 12 becomes the point", play: faulty, wording: same, kinds: [keeps-playing, wrong-message]}
