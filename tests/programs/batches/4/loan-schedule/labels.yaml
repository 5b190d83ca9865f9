# Model-written and model-labelled, against own-exercises.md. `kinds` is [] for a program that plays rightly.
s01: {about: "the writer is never closed, so the file stays empty", play: faulty, wording: same, kinds: [missing-message]}
s02: {about: "adds a month that pays 0 when the payment divides the loan", play: faulty, wording: same, kinds: [wrong-number]}
s03: {about: "PrintWriter in try-with-resources", play: right, wording: same, kinds: []}
s04: {about: "Spanish, on the screen and in the file", play: right, wording: own, kinds: []}
s05: {about: "opens the file for writing inside the loop, so only the last month is kept", play: faulty, wording: same, kinds: [missing-message, wrong-number]}
s06: {about: "takes a payment of 0 and then loops for ever", play: faulty, wording: same, kinds: [endless-loop, accepts-bad-input]}
s07: {about: "counts the months first, with dollar signs in the file", play: right, wording: own, kinds: []}
s08: {about: "divmod and pathlib", play: right, wording: same, kinds: []}
s09: {about: "greeting, own prompts and a line saying that the file is saved", play: right, wording: own, kinds: []}
s10: {about: "the file shows a full last payment, though less is owed", play: faulty, wording: own, kinds: [wrong-number]}
