# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "draws the two digits apart and compares strings", play: right, wording: same, kinds: []}
s02: {about: "draws from 0 to 99", play: faulty, wording: same, kinds: [out-of-range]}
s03: {about: "one winning number serves the whole game", play: faulty, wording: own, kinds: [not-redrawn]}
s04: {about: "French, a do-while loop", play: right, wording: own, kinds: []}
s05: {about: "sells a ticket to a player who has only $1", play: faulty, wording: same, kinds: [keeps-playing]}
s06: {about: "name question, ticket counter, draws before it asks", play: right, wording: own, kinds: []}
s07: {about: "recursive input method, counts the draw down from 99", play: right, wording: same, kinds: []}
s08: {about: "refuses ticket 99", play: faulty, wording: own, kinds: [refuses-good-input]}
s09: {about: "tests for reversed first, so a jackpot on 11, 22 and so on pays only $20", play: faulty, wording: same, kinds: [wrong-message, wrong-number]}
s10: {about: "banner, shuffles a drum of numbers, shows money with cents", play: right, wording: own, kinds: []}
