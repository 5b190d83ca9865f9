# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "greeting and own words on the screen, builds the text and writes it once", play: right, wording: own, kinds: []}
s02: {about: "integer division in the average", play: faulty, wording: same, kinds: [wrong-number]}
s03: {about: "running totals, print with file=", play: right, wording: same, kinds: []}
s04: {about: "a score of exactly 60 gets an F in the file", play: faulty, wording: same, kinds: [wrong-message, wrong-number]}
s05: {about: "own words and a counter in the prompt, Files.write, rounds with BigDecimal", play: right, wording: own, kinds: []}
s06: {about: "any negative number ends the list", play: faulty, wording: own, kinds: [quits-early, accepts-bad-input, missing-message]}
s07: {about: "Spanish on the screen and in the file", play: right, wording: own, kinds: []}
s08: {about: "never closes the writer, so the file stays empty", play: faulty, wording: same, kinds: [missing-message]}
s09: {about: "works out the average before checking for an empty list", play: faulty, wording: same, kinds: [crash]}
s10: {about: "a generator of scores and statistics.fmean", play: right, wording: same, kinds: []}
