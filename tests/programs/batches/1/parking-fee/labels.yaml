# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "minutes // 60 + 1 charges an extra hour for exact hours", play: faulty, wording: same, kinds: [wrong-number]}
s02: {about: "works in cents with a formatting method", play: right, wording: same, kinds: []}
s03: {about: "greeting, own words, numbers not rounded to two places", play: right, wording: own, kinds: []}
s04: {about: "range(1, 1440) refuses a full day", play: faulty, wording: same, kinds: [refuses-good-input]}
s05: {about: "after exact payment it says that 0.00 remains and asks for more money", play: faulty, wording: own, kinds: [keeps-playing, other-question, wrong-message]}
s06: {about: "German, counts the hours in a loop", play: right, wording: own, kinds: []}
s07: {about: "checks the time with if, so a second bad time is taken", play: faulty, wording: same, kinds: [accepts-bad-input]}
s08: {about: "constants, divmod and a list of the money inserted", play: right, wording: same, kinds: []}
s09: {about: "prints no change line when the payment is exact", play: faulty, wording: own, kinds: [missing-message]}
s10: {about: "own words, and offers another ticket at the end", play: right, wording: own, kinds: []}
