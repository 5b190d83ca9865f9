# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "keeps the order in a dict by item, so a repeated item is charged once", play: faulty, wording: same, kinds: [wrong-number]}
s02: {about: "parallel arrays, counts in cents", play: right, wording: same, kinds: []}
s03: {about: "greeting, prints the menu with prices first, own words, a goodbye", play: right, wording: own, kinds: []}
s04: {about: "reads with nextLine and never checks for the end of input", play: faulty, wording: same, kinds: [crash]}
s05: {about: "capitalize() never matches the two-word items, which are ignored", play: faulty, wording: own, kinds: [refuses-good-input, missing-message]}
s06: {about: "Spanish, BufferedReader and a switch", play: right, wording: own, kinds: []}
s07: {about: "keeps a list of prices and sums it each time", play: right, wording: same, kinds: []}
s08: {about: "an empty line ends the order", play: faulty, wording: own, kinds: [quits-early]}
s09: {about: "an unknown item costs 0 and the total is printed for it too", play: faulty, wording: same, kinds: [accepts-bad-input, wrong-message]}
s10: {about: "numbers the items in its prompt, BigDecimal", play: right, wording: own, kinds: []}
