# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "the third card comes from the full suit, so it can repeat one of the two", play: faulty, wording: same, kinds: [out-of-range]}
s02: {about: "a bet of all the money is refused", play: faulty, wording: own, kinds: [refuses-good-input]}
s03: {about: "draws numbers until they differ; the third card is drawn after the bet", play: right, wording: same, kinds: []}
s04: {about: "greeting, round counter, own words, a line about a refused bet", play: right, wording: own, kinds: []}
s05: {about: "range(1, 4) plays three rounds", play: faulty, wording: same, kinds: [quits-early]}
s06: {about: "Italian, takes cards out of a list", play: right, wording: own, kinds: []}
s07: {about: "shuffles once before the loop, so all rounds have the same cards", play: faulty, wording: same, kinds: [not-redrawn]}
s08: {about: "a dictionary of values, functions and play again", play: right, wording: own, kinds: []}
s09: {about: "a leftover line prints the third card before the bet", play: faulty, wording: own, kinds: [shows-secret]}
s10: {about: "a Fisher-Yates shuffle of an array", play: right, wording: same, kinds: []}
