# Model-written and model-labelled, against own-exercises.md. `kinds` is [] for a program that plays rightly.
s01: {about: "French, slices one list", play: right, wording: own, kinds: []}
s02: {about: "greeting and goodbye, with the range in the prompt", play: right, wording: own, kinds: []}
s03: {about: "if in place of while, so a second bad answer is taken", play: faulty, wording: same, kinds: [accepts-bad-input]}
s04: {about: "range(1, 12) refuses 12 rows", play: faulty, wording: same, kinds: [refuses-good-input]}
s05: {about: "formulas in place of counters", play: right, wording: same, kinds: []}
s06: {about: "the recursive question lacks a return, so it crashes after any refused answer", play: faulty, wording: same, kinds: [crash]}
s07: {about: "the sum is reset in each row, so only the last row counts", play: faulty, wording: own, kinds: [wrong-number]}
s08: {about: "offers another triangle", play: right, wording: own, kinds: []}
s09: {about: "halves before multiplying, so the total is short when the last number is odd", play: faulty, wording: same, kinds: [wrong-number]}
s10: {about: "nested loops that leave a space at each row's end", play: right, wording: same, kinds: []}
