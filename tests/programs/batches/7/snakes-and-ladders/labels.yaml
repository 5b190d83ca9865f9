# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "a dictionary of jumps", play: right, wording: same, kinds: []}
s02: {about: "German, the board is an array", play: right, wording: own, kinds: []}
s03: {about: "a roll that is too far is not counted", play: faulty, wording: same, kinds: [wrong-number]}
s04: {about: "nextInt(6) rolls 0 to 5", play: faulty, wording: own, kinds: [out-of-range, range-short]}
s05: {about: "greeting, own words and a turn counter", play: right, wording: own, kinds: []}
s06: {about: "the generator has a fixed seed", play: faulty, wording: same, kinds: [not-random]}
s07: {about: "methods and a switch, Math.random", play: right, wording: same, kinds: []}
s08: {about: "the snake on 18 moves the player but is not announced", play: faulty, wording: own, kinds: [missing-message]}
s09: {about: "q leaves only the inner loop, so the game rolls and goes on after the farewell", play: faulty, wording: same, kinds: [keeps-playing]}
s10: {about: "name question, a line about a refused answer, keeps the rolls in a list", play: right, wording: own, kinds: []}
