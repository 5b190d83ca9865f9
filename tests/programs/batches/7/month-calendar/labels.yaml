# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "the loop stops before the last day of the month", play: faulty, wording: same, kinds: [wrong-number, missing-message]}
s02: {about: "nested loops over weeks and columns", play: right, wording: same, kinds: []}
s03: {about: "asks again only once, so a second bad number of days is taken", play: faulty, wording: own, kinds: [accepts-bad-input]}
s04: {about: "a list of cells cut into weeks", play: right, wording: same, kinds: []}
s05: {about: "Dutch, with Dutch day names", play: right, wording: own, kinds: []}
s06: {about: "counts the rows as Sundays, one too many when the month does not end on a Sunday", play: faulty, wording: same, kinds: [wrong-number]}
s07: {about: "greeting, own prompts and lines about refused answers", play: right, wording: own, kinds: []}
s08: {about: "the loop for a bad first day prints its complaint and never reads again", play: faulty, wording: own, kinds: [endless-loop]}
s09: {about: "offers another month at the end", play: right, wording: own, kinds: []}
s10: {about: "range(1, 7) refuses a month that starts on a Sunday", play: faulty, wording: same, kinds: [refuses-good-input]}
