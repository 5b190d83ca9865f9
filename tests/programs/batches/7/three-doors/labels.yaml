# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "when the host has two doors he always opens the lower", play: faulty, wording: same, kinds: [range-short, uneven]}
s02: {about: "shuffles an array of prizes; the host draws until a door fits", play: right, wording: same, kinds: []}
s03: {about: "French, draws the car after the pick", play: right, wording: own, kinds: []}
s04: {about: "compares the answer with ==, so a switch is never made and the verdict is for the first door", play: faulty, wording: own, kinds: [wrong-message]}
s05: {about: "name question, own words and play again", play: right, wording: own, kinds: []}
s06: {about: "the host avoids only the player's door, so he can call the car's door a goat", play: faulty, wording: own, kinds: [out-of-range, wrong-number, wrong-message]}
s07: {about: "nextInt(2) + 1: the car is never behind door 3", play: faulty, wording: same, kinds: [range-short]}
s08: {about: "sets and a shuffled order of doors", play: right, wording: same, kinds: []}
s09: {about: "takes door 0", play: faulty, wording: same, kinds: [accepts-bad-input]}
s10: {about: "greeting, lines about refused answers, Math.random with a coin for the host", play: right, wording: own, kinds: []}
