# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "samples all six cards at the start, for-else", play: right, wording: same, kinds: []}
s02: {about: "random.choice leaves the card in the deck, so it can come twice", play: faulty, wording: same, kinds: [out-of-range, redrawn]}
s03: {about: "plays only five rounds", play: faulty, wording: own, kinds: [quits-early]}
s04: {about: "draws suit and rank until the card is new, recursive questions", play: right, wording: same, kinds: []}
s05: {about: "play again, with a fresh deck and fresh chips", play: right, wording: own, kinds: []}
s06: {about: "a fixed seed deals the same cards in every game", play: faulty, wording: same, kinds: [not-random]}
s07: {about: "a misspelt suit makes Diamonds count as black", play: faulty, wording: own, kinds: [wrong-message, wrong-number]}
s08: {about: "own words, round counter, lines about refused answers, own shuffle", play: right, wording: own, kinds: []}
s09: {about: "refuses a bet of all the chips", play: faulty, wording: same, kinds: [refuses-good-input]}
s10: {about: "German, with the suit before the rank; pops a random card from an unshuffled deck", play: right, wording: own, kinds: []}
