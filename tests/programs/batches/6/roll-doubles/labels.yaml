# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "the first die is rolled only once", play: faulty, wording: same, kinds: [not-redrawn]}
s02: {about: "collects all rolls with choices, prints them afterwards", play: right, wording: same, kinds: []}
s03: {about: "banner, own words, numbers each try, Math.random", play: right, wording: own, kinds: []}
s04: {about: "randrange(1, 6) never gives a 6", play: faulty, wording: own, kinds: [range-short]}
s05: {about: "the matching roll is counted but never printed", play: faulty, wording: same, kinds: [missing-message]}
s06: {about: "German, a function returns both dice", play: right, wording: own, kinds: []}
s07: {about: "the first roll is not counted", play: faulty, wording: own, kinds: [wrong-number]}
s08: {about: "recursive, one draw of 36 gives both dice", play: right, wording: same, kinds: []}
s09: {about: "a for loop gives up silently after 12 rolls without doubles", play: faulty, wording: same, kinds: [quits-early]}
s10: {about: "the assignment's words with a greeting and a farewell", play: right, wording: own, kinds: []}
