# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "a missing break after the balance falls through to quitting", play: faulty, wording: same, kinds: [quits-early, wrong-message]}
s02: {about: "name question, a menu on four lines, cents shown", play: right, wording: own, kinds: []}
s03: {about: "the funds check leaves out the fee, so the balance can fall to -1 or -2", play: faulty, wording: same, kinds: [accepts-bad-input, wrong-number, wrong-message]}
s04: {about: "keeps a ledger list and sums it", play: right, wording: same, kinds: []}
s05: {about: "counts refused deposits and withdrawals too", play: faulty, wording: own, kinds: [wrong-number]}
s06: {about: "an object with methods and an arrow switch", play: right, wording: same, kinds: []}
s07: {about: "refuses a withdrawal that would leave exactly 0", play: faulty, wording: same, kinds: [refuses-good-input, wrong-message]}
s08: {about: "French, state in a dictionary", play: right, wording: own, kinds: []}
s09: {about: "a misspelt name in the branch for an unknown choice", play: faulty, wording: same, kinds: [crash]}
s10: {about: "banner, own words and a goodbye", play: right, wording: own, kinds: []}
