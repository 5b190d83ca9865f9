# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "three functions, rounds with divmod", play: right, wording: same, kinds: []}
s02: {about: "integer division cuts the percentage off, so 2/3 is 66% and 1/60 is E", play: faulty, wording: same, kinds: [wrong-number, wrong-message]}
s03: {about: "0/0 gets past the checks and divides by zero", play: faulty, wording: own, kinds: [crash]}
s04: {about: "greeting, own words, a line about a refused answer", play: right, wording: own, kinds: []}
s05: {about: "French, uses fractions.Fraction", play: right, wording: own, kinds: []}
s06: {about: "exactly 99 is shown as 99% and not as F", play: faulty, wording: same, kinds: [wrong-message]}
s07: {about: "takes X above Y and shows F", play: faulty, wording: own, kinds: [accepts-bad-input]}
s08: {about: "asks again by recursion", play: right, wording: same, kinds: []}
s09: {about: "asks again when X is 0", play: faulty, wording: same, kinds: [refuses-good-input]}
s10: {about: "name question, and offers to check another tank", play: right, wording: own, kinds: []}
