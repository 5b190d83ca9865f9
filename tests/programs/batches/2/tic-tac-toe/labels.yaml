# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "a set of squares for each player", play: right, wording: same, kinds: []}
s02: {about: "tests for a full board first, so a win on the ninth move is a draw", play: faulty, wording: same, kinds: [wrong-message]}
s03: {about: "greeting and own words, a two-dimensional array", play: right, wording: own, kinds: []}
s04: {about: "forgets the diagonal 3-5-7", play: faulty, wording: same, kinds: [keeps-playing, missing-message, wrong-message]}
s05: {about: "Spanish, the board as a string with slices", play: right, wording: own, kinds: []}
s06: {about: "choosing a taken square loses the turn", play: faulty, wording: own, kinds: [other-question, wrong-message]}
s07: {about: "relies on IndexError, so 0 and small negative numbers wrap round the board", play: faulty, wording: same, kinds: [accepts-bad-input, wrong-message]}
s08: {about: "a magic square finds wins; a count of moves and play again", play: right, wording: own, kinds: []}
s09: {about: "counts refused moves too, so it can call a draw with squares still free", play: faulty, wording: same, kinds: [quits-early, wrong-message]}
s10: {about: "running sums for rows, columns and diagonals", play: right, wording: same, kinds: []}
