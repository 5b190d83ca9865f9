# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "draws the sum directly from 2 to 12", play: faulty, wording: same, kinds: [uneven]}
s02: {about: "a list of sums and count, leaves through sys.exit", play: right, wording: same, kinds: []}
s03: {about: "a tie goes to the largest sum", play: faulty, wording: same, kinds: [wrong-number]}
s04: {about: "a heading and own words, rolls all first dice and then all second dice", play: right, wording: own, kinds: []}
s05: {about: "prints only the sums that came up", play: faulty, wording: same, kinds: [missing-message]}
s06: {about: "Italian, a string of stars for each sum", play: right, wording: own, kinds: []}
s07: {about: "leaves a constant seed in", play: faulty, wording: own, kinds: [not-random]}
s08: {about: "both dice from random.choices, a greeting and a goodbye", play: right, wording: own, kinds: []}
s09: {about: "the loop runs to i <= n, so there is one roll too many", play: faulty, wording: same, kinds: [wrong-number]}
s10: {about: "picks one of the 36 pairs for each roll", play: right, wording: same, kinds: []}
