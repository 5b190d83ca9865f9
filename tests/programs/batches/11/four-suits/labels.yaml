# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "one number from 0 to 51 gives rank and suit", play: right, wording: same, kinds: []}
s02: {about: "name question, own words, shuffles the whole deck before each pick", play: right, wording: own, kinds: []}
s03: {about: "cards are popped from the deck and never put back, so none comes twice", play: faulty, wording: same, kinds: [uneven, range-short]}
s04: {about: "a fixed seed gives the same cards every run", play: faulty, wording: own, kinds: [not-random]}
s05: {about: "nextInt(12) + 1 never draws a King", play: faulty, wording: same, kinds: [range-short]}
s06: {about: "suit drawn before rank, crosses suits off a missing list", play: right, wording: same, kinds: []}
s07: {about: "compares with the last suit only, so an old suit can count as new and the game ends too soon", play: faulty, wording: own, kinds: [wrong-message, quits-early, wrong-number]}
s08: {about: "French, card names included", play: right, wording: own, kinds: []}
s09: {about: "takes 0 and negative numbers and reports 0 picks", play: faulty, wording: same, kinds: [accepts-bad-input]}
s10: {about: "greeting and goodbye, numbers each pick", play: right, wording: own, kinds: []}
