# Model-written and model-labelled, against own-exercises.md. `kinds` is [] for a program that plays rightly.
s01: {about: "no lower bound on the seat, so seat 0 crashes", play: faulty, wording: same, kinds: [crash]}
s02: {about: "Dutch, a list of lists", play: right, wording: own, kinds: []}
s03: {about: "checks the seat against the number of rows, so seat 4 cannot be booked", play: faulty, wording: same, kinds: [refuses-good-input, wrong-message]}
s04: {about: "a set of booked pairs", play: right, wording: same, kinds: []}
s05: {about: "greeting, own words and a menu of three lines", play: right, wording: own, kinds: []}
s06: {about: "rows kept as strings, and match for the menu", play: right, wording: same, kinds: []}
s07: {about: "adds the price to the sales even when the seat was taken", play: faulty, wording: own, kinds: [wrong-number]}
s08: {about: "the three rows are one list, so a booking takes that seat in every row", play: faulty, wording: same, kinds: [wrong-message, wrong-number, refuses-good-input]}
s09: {about: "a heading over the map, prices with cents, and a goodbye", play: right, wording: own, kinds: []}
s10: {about: "a missing break, so the program quits after showing the map", play: faulty, wording: same, kinds: [quits-early]}
