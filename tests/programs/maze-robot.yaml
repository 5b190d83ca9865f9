# Model-written programs, model-labelled against the rules in the handout. `findings` is complete.
name-then-enter-then-again:
  about: correct; asks a name, waits for Enter, has a banner of plus signs and a legend, and offers another game
  fails: []
py-carves-random-maze:
  about: correct; a new maze is carved in every run, and random_move returns a tuple
  fails: []
py-maze-from-fixed-seed:
  about: correct; the walls come from a generator with a constant seed, and most other seeds would shut the robot in
  fails: []
py-maze-from-file:
  about: correct; reads its maze from a text file, shows it once without the robot, and pauses in ten pieces
  fails: []
exit-drawn-over-robot:
  about: correct; the lab's showMaze with the line end before each row, three exits, and the E drawn on top of the robot
  fails: []
py-no-outer-wall:
  about: correct; no outer wall at all and trailing spaces stripped, so three rows look like blank lines
  fails: []
open-top-row-indented:
  about: correct; an all-space top row, an indent, a title and the count above, and a blank line between count and maze
  fails: []
py-never-turns-back:
  about: correct; the robot turns back only in a dead end, steps onto an E that it sees, and is drawn in colour
  fails: []
own-generator-from-clock:
  about: correct; its own generator, seeded from the clock, so no draw can be steered
  fails: []
py-walks-first-shows-later:
  about: correct; works out the whole walk and then plays it back, with a last look at the maze after the ending
  fails: []
py-random-start-two-exits:
  about: correct; no opening frame and a random start, so a game may end before it shows anything
  fails: []
menu-loop-with-quit:
  about: correct; a numbered menu with the smart robot first, read by nextInt and shown again after each game
  fails: []
  bonus: true
py-menu-after-maze:
  about: correct; shows the maze, then asks "(a) ... (b)"; the smart robot only avoids turning back, and names itself beside the count
  fails: []
  bonus: true
smart-circles-an-island:
  about: correct; a true/false question, and a wall follower that goes round an island for ever
  fails: []
  bonus: false
  findings: [smart-breaks-rules]
py-smart-crashes-in-dead-end:
  about: correct; the question does not say what to type, and the smart robot crashes in its first dead end
  fails: []
  bonus: false
  findings: [smart-breaks-rules]
menu-compares-with-identity:
  about: correct; the menu compares with ==, so both answers give the dumb robot
  fails: []
  bonus: false
  findings: [smart-too-slow]
py-enter-for-each-move:
  about: correct; pauses, and also waits for Enter after every frame
  fails: []
py-secret-menu:
  about: takes only a word that its question does not name
  status: not-graded
  fails: []
one-gap-unguarded:
  about: guards three sides; the gap in the fourth lies at the end of a long blind alley, far from the exit
  fails: [runs, moves]
  keeps: [display, random, counter, pause, clear, escape, method]
  diagnosis: off-grid
  findings: [off-grid]
py-wraps-round:
  about: an index of -1 takes the robot from a gap on the left to one on the right
  fails: [moves]
  keeps: [runs, display, random, counter, pause, clear, escape, method]
  diagnosis: off-grid
  findings: [off-grid]
case-runs-into-next:
  about: the case for up has no break, so the robot also goes right
  fails: [moves]
  keeps: [runs, display, random, counter, pause, clear, escape, method]
  diagnosis: switch-fallthrough
  findings: [diagonal-move]
steps-only-on-spaces:
  about: several; moves only onto spaces and so never onto the E, draws R, and uses a generator with a constant seed
  fails: [escape, display, random]
  keeps: [runs, moves, counter, pause, clear, method]
  diagnosis: no-way-out
  findings: [robot-symbol, not-random, no-way-out]
object-robot-second-exit-ignored:
  about: several; randomMove is an instance method, only one of two exits ends the game, and the count has a colon
  fails: [method, escape, counter]
  keeps: [runs, display, moves, random, pause, clear]
  scores: {counter: 0.5}
  diagnosis: keeps-playing
  findings: [keeps-playing, wording, method-signature]
new-array-is-lost:
  about: randomMove puts the new position into a new array, so the robot never moves
  fails: [moves, method, random, escape]
  keeps: [runs, display, counter, pause, clear]
  findings: [robot-still, method-idle]
py-prints-lists-and-gives-up:
  about: several; prints each row as a list, clears with a command only, and gives up after 1000 moves
  fails: [display, clear, escape]
  keeps: [runs, moves, random, counter, pause, method]
  findings: [wrong-symbol, ends-early, clear-wrong]
py-trail-blocks-the-way:
  about: several; the old cell keeps its X and counts as blocked, so the robot walls itself in and draws for ever
  fails: [runs, display]
  keeps: [moves, random, counter, pause, clear, escape, method]
  diagnosis: robot-trail
  findings: [endless-loop, robot-trail]
py-scattered-walls:
  about: scatters its walls at random, and in about one maze in five they shut the robot in
  fails: [escape]
  keeps: [runs, display, moves, random, counter, pause, clear, method]
  diagnosis: no-way-out
  findings: [no-way-out]
py-classes-and-modules:
  about: correct; a Maze class in its own module, an Enum, a dataclass, and random.choices with weights
  fails: []
countdown-and-summary-map:
  about: correct; counts down, clears after the pause, and closes with a map of the cells that the robot visited
  fails: []
py-two-questions-two-mazes:
  about: correct; asks which maze and then which robot, in words, with a refusal for anything else; the smart robot is often but not always wise
  fails: []
  bonus: true
console-menu-bumping-smart-robot:
  about: correct; reads a character from the console, and the smart robot counts its bumps, keeps its heading and prints its thoughts
  fails: []
  bonus: true
py-sparse-walls-exits-in-corners:
  about: correct; an open field with a few walls, rows without any, exits in two corners, and x before y
  fails: []
py-bars-in-even-columns:
  about: correct; spaced cells, no side walls, and walls only in every other column
  fails: []
walls-compared-by-identity:
  about: compares cells with != after split, so no wall stops the robot, and it walks off the grid
  fails: [runs, moves]
  keeps: [display, random, counter, pause, clear, escape, method]
  diagnosis: string-identity
  findings: [off-grid, through-walls]
py-trail-of-r-three-ways:
  about: several; leaves a trail of R, never goes up, and has no frame on the E
  fails: [display, random]
  keeps: [runs, moves, counter, pause, clear, escape, method]
  diagnosis: direction-missing
  findings: [robot-symbol, robot-trail, direction-missing]
py-overwrites-border-exit:
  about: the robot overwrites an E in the top wall before the test, and then finds the bottom wall in its way
  fails: [escape]
  keeps: [runs, display, moves, random, counter, pause, clear, method]
  diagnosis: keeps-playing
  findings: [keeps-playing]
py-negative-row-hides-robot:
  about: at a gap in the top wall the row becomes -1, where the bottom wall has a gap too, and the robot is not drawn
  fails: [display, moves]
  keeps: [runs, random, counter, pause, clear, escape, method]
  diagnosis: off-grid
  findings: [off-grid]
wall-case-without-break:
  about: several; every wall is followed by a space, and there is no pause
  fails: [display, pause]
  keeps: [runs, moves, random, counter, clear, escape, method]
  diagnosis: switch-fallthrough
  findings: [uneven-row, pause-wrong]
py-only-diagonals:
  about: steps by -1 or 1 on both axes at once, and shows no frame on the E
  fails: [moves]
  keeps: [runs, display, random, counter, pause, clear, escape, method]
  diagnosis: diagonal-move
  findings: [diagonal-move]
py-gap-counts-as-escape:
  about: catches the index error at a gap and calls it an escape
  fails: [escape]
  keeps: [runs, display, moves, random, counter, pause, clear, method]
  findings: [ends-early]
