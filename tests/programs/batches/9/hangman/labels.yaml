# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "Math.round makes apple and melon half as likely as the other words", play: faulty, wording: same, kinds: [uneven]}
s02: {about: "French, takes the first word of a shuffled list", play: right, wording: own, kinds: []}
s03: {about: "counts misses, a mask method, the words in another order", play: right, wording: same, kinds: []}
s04: {about: "forgets wrong letters, so a repeated one gets No! and costs another life", play: faulty, wording: same, kinds: [wrong-message, wrong-number, quits-early]}
s05: {about: "a leftover debugging line prints the word at the start", play: faulty, wording: own, kinds: [shows-secret]}
s06: {about: "greeting, own words, a line about a refused answer", play: right, wording: own, kinds: []}
s07: {about: "goes on at 0 lives and allows a seventh miss", play: faulty, wording: own, kinds: [keeps-playing]}
s08: {about: "prints a count of guesses at the end", play: right, wording: own, kinds: []}
s09: {about: "takes the first letter of a longer answer", play: faulty, wording: same, kinds: [accepts-bad-input]}
s10: {about: "a Game class, random.sample", play: right, wording: same, kinds: []}
