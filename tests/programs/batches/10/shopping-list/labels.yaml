# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "a LinkedHashSet and a switch", play: right, wording: same, kinds: []}
s02: {about: "own words and a menu of four lines", play: right, wording: own, kinds: []}
s03: {about: "the duplicate check compares strings with ==, so an item is added twice", play: faulty, wording: same, kinds: [wrong-message, accepts-bad-input, wrong-number]}
s04: {about: "removes without looking, so an item that is not there crashes it", play: faulty, wording: own, kinds: [crash]}
s05: {about: "Spanish", play: right, wording: own, kinds: []}
s06: {about: "the line for an empty list is inside the loop over the items, so it never shows", play: faulty, wording: same, kinds: [missing-message]}
s07: {about: "a name question and a goodbye around the assignment's words", play: right, wording: own, kinds: []}
s08: {about: "the separate counter is not lowered on a removal, so the last line counts too many", play: faulty, wording: own, kinds: [wrong-number]}
s09: {about: "Show has no break and falls through into Quit", play: faulty, wording: same, kinds: [quits-early]}
s10: {about: "a class whose methods return the messages", play: right, wording: same, kinds: []}
