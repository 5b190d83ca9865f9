# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "the else-if chain for the highest of three keeps the second die when it beats the first, even if the third is higher", play: faulty, wording: same, kinds: [wrong-number]}
s02: {about: "arrays for both players, Math.random", play: right, wording: same, kinds: []}
s03: {about: "greeting, own words, dice shown as a Python list, a line about a refused answer", play: right, wording: own, kinds: []}
s04: {about: "the dice that are left are not rolled again", play: faulty, wording: same, kinds: [not-redrawn]}
s05: {about: "a tied round is given to player 2", play: faulty, wording: own, kinds: [wrong-message, wrong-number, missing-message]}
s06: {about: "German, dice shown in rising order", play: right, wording: own, kinds: []}
s07: {about: "Math.random times 5 never gives a 6", play: faulty, wording: own, kinds: [range-short]}
s08: {about: "draws all six dice of a turn first and slices them", play: right, wording: same, kinds: []}
s09: {about: "if instead of while: a second bad number of rounds is taken", play: faulty, wording: same, kinds: [accepts-bad-input]}
s10: {about: "the assignment's words with Play again? at the end", play: right, wording: own, kinds: []}
