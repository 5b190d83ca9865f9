# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "draws row by row and draws again when a number is used", play: right, wording: same, kinds: []}
s02: {about: "no check for repeats, so a number can be twice on a card", play: faulty, wording: same, kinds: [out-of-range, wrong-number]}
s03: {about: "greeting, own words, shuffles each column's fifteen numbers", play: right, wording: own, kinds: []}
s04: {about: "the card is made once and printed for every card asked for", play: faulty, wording: own, kinds: [not-redrawn]}
s05: {about: "no + 1, so each column runs one too low (B from 0 to 14)", play: faulty, wording: same, kinds: [out-of-range, range-short]}
s06: {about: "shuffles all 75 balls and deals them into their columns", play: right, wording: same, kinds: []}
s07: {about: "if in place of while: a second bad answer is taken", play: faulty, wording: own, kinds: [accepts-bad-input]}
s08: {about: "Portuguese, takes numbers out of a list at random", play: right, wording: own, kinds: []}
s09: {about: "cards are numbered from 0", play: faulty, wording: same, kinds: [wrong-number]}
s10: {about: "the assignment's words, then Play again", play: right, wording: own, kinds: []}
