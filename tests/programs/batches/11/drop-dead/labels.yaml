# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "takes away only one 2 and one 5 per roll", play: faulty, wording: same, kinds: [wrong-number]}
s02: {about: "recursive, draws all the dice with random.choices before the prompt", play: right, wording: same, kinds: []}
s03: {about: "greeting, own words, dice shown in brackets, a count of throws", play: right, wording: own, kinds: []}
s04: {about: "nextInt(5) + 1 never rolls a 6", play: faulty, wording: same, kinds: [range-short]}
s05: {about: "German, dice shown sorted", play: right, wording: own, kinds: []}
s06: {about: "ends when one die is still left", play: faulty, wording: own, kinds: [quits-early]}
s07: {about: "five fixed dice with an array of out flags", play: right, wording: same, kinds: []}
s08: {about: "one die is rolled per throw and copied to all the dice", play: faulty, wording: own, kinds: [not-redrawn, uneven]}
s09: {about: "No points is printed only when there is a 2, not for a 5 alone", play: faulty, wording: same, kinds: [missing-message]}
s10: {about: "the assignment's words, then Play again", play: right, wording: own, kinds: []}
