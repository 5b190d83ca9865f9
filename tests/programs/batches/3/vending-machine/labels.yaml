# Model-written and model-labelled, against own-exercises.md. `kinds` is [] for a program that plays rightly.
s01: {about: "small functions, and try/except round the numbers", play: right, wording: same, kinds: []}
s02: {about: "German, compares the answers as text", play: right, wording: own, kinds: []}
s03: {about: "asks the customer's name and thanks them", play: right, wording: own, kinds: []}
s04: {about: "choice 0 buys candy, through index -1", play: faulty, wording: same, kinds: [accepts-bad-input]}
s05: {about: "refuses a good coin that is worth more than what is owed", play: faulty, wording: own, kinds: [refuses-good-input]}
s06: {about: "parallel arrays, and counts up what was paid", play: right, wording: same, kinds: []}
s07: {about: "no change line after exact payment", play: faulty, wording: same, kinds: [missing-message]}
s08: {about: "says that a coin is refused, but subtracts it anyway", play: faulty, wording: own, kinds: [wrong-number, accepts-bad-input]}
s09: {about: "asks for another coin after exact payment", play: faulty, wording: same, kinds: [keeps-playing]}
s10: {about: "a banner, with the amount due inside the prompt", play: right, wording: own, kinds: []}
