# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "draws 1 to 3 and then cuts it down, so with two left it takes both two times in three", play: faulty, wording: same, kinds: [uneven]}
s02: {about: "a list of legal moves and a function for each player", play: right, wording: same, kinds: []}
s03: {about: "own words, the computer draws again until its move is legal", play: right, wording: own, kinds: []}
s04: {about: "the computer can take more sticks than are left", play: faulty, wording: same, kinds: [out-of-range, wrong-number]}
s05: {about: "German, a recursive game", play: right, wording: own, kinds: []}
s06: {about: "whoever takes the last stick is named the winner", play: faulty, wording: own, kinds: [wrong-message]}
s07: {about: "the player may take 0 sticks", play: faulty, wording: same, kinds: [accepts-bad-input]}
s08: {about: "name question, a line about a refused start, and play again", play: right, wording: own, kinds: []}
s09: {about: "joins a string and a number when the computer faces exactly one stick", play: faulty, wording: same, kinds: [crash]}
s10: {about: "static helpers and SecureRandom", play: right, wording: same, kinds: []}
