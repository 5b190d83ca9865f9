# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "one loop with Math.abs, the count by formula", play: right, wording: same, kinds: []}
s02: {about: "counts two digits too many for each row of the lower half", play: faulty, wording: same, kinds: [wrong-number]}
s03: {about: "Italian, recursive drawing", play: right, wording: own, kinds: []}
s04: {about: "ends after a bad size instead of asking again", play: faulty, wording: own, kinds: [quits-early]}
s05: {about: "refuses size 1", play: faulty, wording: same, kinds: [refuses-good-input]}
s06: {about: "mirrors a list of rows, offers to draw another", play: right, wording: own, kinds: []}
s07: {about: "takes size 10", play: faulty, wording: own, kinds: [accepts-bad-input]}
s08: {about: "greeting, own words, builds the picture from the middle outwards", play: right, wording: own, kinds: []}
s09: {about: "asks again after a bad size without saying Out of range.", play: faulty, wording: same, kinds: [missing-message]}
s10: {about: "recursive question, rjust, counts the digits in the finished text", play: right, wording: same, kinds: []}
