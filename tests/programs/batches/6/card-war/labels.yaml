# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "splits the deck into two halves, tally from a list of results", play: right, wording: same, kinds: []}
s02: {about: "greeting, own words, its own Fisher-Yates shuffle, a line about a refused answer", play: right, wording: own, kinds: []}
s03: {about: "compares ranks as strings, so 10 is lowest and A < J < K < Q", play: faulty, wording: same, kinds: [wrong-message, wrong-number]}
s04: {about: "deals cards i and i + 1, so the computer's card is the player's next one", play: faulty, wording: same, kinds: [not-redrawn, out-of-range]}
s05: {about: "samples only the cards it needs, play again", play: right, wording: own, kinds: []}
s06: {about: "plays one round too few", play: faulty, wording: own, kinds: [quits-early]}
s07: {about: "a Card record, removes a random card in place of shuffling", play: right, wording: same, kinds: []}
s08: {about: "=+ for +=: the count of ties never gets past 1", play: faulty, wording: own, kinds: [wrong-number]}
s09: {about: "++top skips the first card and runs off the deck in round 26", play: faulty, wording: same, kinds: [crash]}
s10: {about: "Italian, shuffles by sorting on random keys", play: right, wording: own, kinds: []}
