# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "the weather is drawn once for all four days", play: faulty, wording: same, kinds: [not-redrawn]}
s02: {about: "will not let the player spend all the money", play: faulty, wording: own, kinds: [refuses-good-input]}
s03: {about: "draws all four days' weather at the start, serves customers one by one", play: right, wording: same, kinds: []}
s04: {about: "name question, own words, money with cents, Math.random thirds", play: right, wording: own, kinds: []}
s05: {about: "a new random number in the elif makes rainy 4/9 and cloudy 2/9", play: faulty, wording: same, kinds: [uneven]}
s06: {about: "a method for one day, switch on the weather", play: right, wording: same, kinds: []}
s07: {about: "Spanish", play: right, wording: own, kinds: []}
s08: {about: "ending with exactly $10 is called a profit", play: faulty, wording: same, kinds: [wrong-message]}
s09: {about: "the day's heading shows the weather before the player chooses", play: faulty, wording: own, kinds: [shows-secret]}
s10: {about: "the assignment's words with a banner and a count of all cups sold", play: right, wording: own, kinds: []}
