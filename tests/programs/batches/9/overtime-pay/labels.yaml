# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "greeting, own words, a three-line menu, lines about refused answers", play: right, wording: own, kinds: []}
s02: {about: "integer division loses 50 cents when the overtime hours and the rate are both odd", play: faulty, wording: same, kinds: [wrong-number]}
s03: {about: "adds up whole cents hour by hour", play: right, wording: same, kinds: []}
s04: {about: "checks the hours with if, so a second bad answer in a row is taken", play: faulty, wording: own, kinds: [accepts-bad-input]}
s05: {about: "a missing break makes Show totals fall through to Quit", play: faulty, wording: same, kinds: [quits-early]}
s06: {about: "Portuguese, an arrow switch", play: right, wording: own, kinds: []}
s07: {about: "NameError when the totals are shown before anyone is paid", play: faulty, wording: same, kinds: [crash]}
s08: {about: "one method for each choice, a list of payments", play: right, wording: same, kinds: []}
s09: {about: "says nothing about a choice of 0 or less", play: faulty, wording: own, kinds: [missing-message]}
s10: {about: "name question, totals in a dictionary", play: right, wording: own, kinds: []}
