# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "own words, an opening line, tosses heads or tails", play: right, wording: own, kinds: []}
s02: {about: "randint(1, 10) < 5 wins only four bets in ten", play: faulty, wording: same, kinds: [uneven]}
s03: {about: "Math.random, one printf for both outcomes", play: right, wording: same, kinds: []}
s04: {about: "do-while bets even when the stake is 0 or already the goal", play: faulty, wording: same, kinds: [keeps-playing]}
s05: {about: "the last line counts one bet too many", play: faulty, wording: own, kinds: [wrong-number]}
s06: {about: "German, wins on an even roll of a die", play: right, wording: own, kinds: []}
s07: {about: "tosses the coin once, so every bet of a game goes the same way", play: faulty, wording: own, kinds: [not-redrawn]}
s08: {about: "plays the whole game into a list, then prints it", play: right, wording: same, kinds: []}
s09: {about: "a for loop stops after 100 bets and calls the gambler broke", play: faulty, wording: same, kinds: [quits-early, wrong-message]}
s10: {about: "the assignment's words, and a closing count of wins and losses", play: right, wording: own, kinds: []}
