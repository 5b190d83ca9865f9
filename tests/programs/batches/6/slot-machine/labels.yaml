# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "a pair on the first and third reels loses", play: faulty, wording: same, kinds: [wrong-message, wrong-number]}
s02: {about: "refuses a bet of the whole balance", play: faulty, wording: same, kinds: [refuses-good-input]}
s03: {about: "name question, own words, matches counted with a set", play: right, wording: own, kinds: []}
s04: {about: "an enum, a recursive question, reels drawn from right to left", play: right, wording: same, kinds: []}
s05: {about: "takes a negative bet", play: faulty, wording: own, kinds: [accepts-bad-input]}
s06: {about: "shuffles the symbols for each reel, adds a count of spins", play: right, wording: own, kinds: []}
s07: {about: "= for +=: a jackpot replaces the balance", play: faulty, wording: own, kinds: [wrong-number]}
s08: {about: "Spanish, the symbols too", play: right, wording: own, kinds: []}
s09: {about: "length - 1 means that SEVEN never comes up", play: faulty, wording: same, kinds: [range-short]}
s10: {about: "one flat loop, takes the bet first and pays it back with a win", play: right, wording: same, kinds: []}
