# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "helper methods and a switch with arrows", play: right, wording: same, kinds: []}
s02: {about: "healing goes above 30", play: faulty, wording: same, kinds: [wrong-number]}
s03: {about: "nextInt(8) + 3 makes an attack 3 to 10", play: faulty, wording: own, kinds: [out-of-range]}
s04: {about: "name question, a Fighter class, own words, a menu of several lines", play: right, wording: own, kinds: []}
s05: {about: "a monster with exactly 0 points fights on", play: faulty, wording: same, kinds: [keeps-playing]}
s06: {about: "every amount is a die plus a bonus, the monster's blow drawn before the question", play: right, wording: same, kinds: []}
s07: {about: "Dutch, nextInt with two bounds", play: right, wording: own, kinds: []}
s08: {about: "the monster's damage is drawn once for the whole fight", play: faulty, wording: own, kinds: [not-redrawn]}
s09: {about: "an invalid choice is told so, but uses up the turn and the monster strikes", play: faulty, wording: same, kinds: [accepts-bad-input]}
s10: {about: "greeting and a turn counter, amounts chosen from lists", play: right, wording: own, kinds: []}
