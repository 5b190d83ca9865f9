# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "prints a character at a time and counts the marks", play: right, wording: same, kinds: []}
s02: {about: "title, own words, slices each line from a long strip", play: right, wording: own, kinds: []}
s03: {about: "the count of dark squares is one short on an odd board", play: faulty, wording: same, kinds: [wrong-number]}
s04: {about: "asks again only once, then takes any number", play: faulty, wording: own, kinds: [accepts-bad-input]}
s05: {about: "Dutch, one loop asks both questions", play: right, wording: own, kinds: []}
s06: {about: "the colour flag carries over between rows, so an even board comes out in stripes", play: faulty, wording: same, kinds: [wrong-number, wrong-message]}
s07: {about: "recursive input, swaps the two characters after each row", play: right, wording: same, kinds: []}
s08: {about: "asks again for a bad square size without the message", play: faulty, wording: same, kinds: [missing-message]}
s09: {about: "fills a grid first and offers another board", play: right, wording: own, kinds: []}
s10: {about: "a bad square size sends it back to the first question", play: faulty, wording: own, kinds: [other-question]}
