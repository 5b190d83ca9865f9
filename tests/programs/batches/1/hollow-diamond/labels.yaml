# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "greeting and own words, builds the top half and mirrors it", play: right, wording: own, kinds: []}
s02: {about: "centres each row, leaving trailing spaces", play: right, wording: same, kinds: []}
s03: {about: "the formula 2h - 2 gives a count of 0 for height 1", play: faulty, wording: same, kinds: [wrong-number]}
s04: {about: "no lower limit, so negative odd heights are taken", play: faulty, wording: same, kinds: [accepts-bad-input]}
s05: {about: "French, fills a grid and then prints it", play: right, wording: own, kinds: []}
s06: {about: "the lower half starts at the widest row, so that row is drawn and counted twice", play: faulty, wording: own, kinds: [wrong-message, wrong-number]}
s07: {about: "two moving edge columns and a StringBuilder", play: right, wording: same, kinds: []}
s08: {about: "the gap inside grows by one space a row instead of two, so the diamond is lopsided from height 5", play: faulty, wording: same, kinds: [wrong-message, wrong-number]}
s09: {about: "reads the symbol with nextLine straight after nextInt and takes charAt(0) of an empty line", play: faulty, wording: own, kinds: [crash]}
s10: {about: "recursion, blank lines round the picture, and an offer to draw another", play: right, wording: own, kinds: []}
