# Model-written programs, model-labelled from the exercise's rules.
# fails: exactly the checks that lose points ([] is full marks). keeps: all the others.
# diagnosis: must be shown. also: other diagnoses that are true of the program; no further one may be shown.
# scores: exact points. status: when not `graded`. needs_java: the oldest JDK that can run it.

shuffled-cells:
  about: correct; shuffles a list of the 80 other cells and takes the first; System.console()
  fails: []

int-stream-raw-bytes:
  about: correct; Random.ints, reads bytes with System.in.read, exits with status 1 on a loss
  fails: []

gaussian-redrawn:
  about: correct; a rounded gaussian drawn again until it is in range; a new BufferedReader for each move
  fails: []

abs-int-modulo:
  about: correct; Math.abs(nextInt()) % 9, and sleeps between the opening lines
  fails: []

signed-remainder:
  about: correct; nextInt() % 5 falls in -4..4; an enum of directions, and a public class named unlike its file
  fails: []

splittable-print-writer:
  about: correct; SplittableRandom, java.awt.Point, a PrintWriter, and the loss goes to System.err
  fails: []

generator-and-records:
  about: correct; RandomGenerator.getDefault, a record, a switch expression and a text block
  fails: []
  needs_java: 17

clock-arithmetic:
  about: correct; no generator at all, the chest comes from the digits of the clock
  fails: []

bare-main-readln:
  about: correct; a compact source file with void main, IO.readln and a method reference to Math.random
  fails: []
  needs_java: 25

cls-and-pause:
  about: correct; runs cls first and pause last, through cmd
  fails: []

play-again-java:
  about: correct; asks "Play again? (y/n)" after each game, then says goodbye
  fails: []

project-with-broken-lab:
  about: correct; an IDE project with two packages, another lab that does not compile and one that does
  fails: []

catches-the-edge:
  about: correct; a char grid whose index error is caught as the loss
  fails: []

difference-of-draws:
  about: correct; each coordinate is one draw less another; interned strings compared with ==, and a harmless fall-through
  fails: []

sample-and-stdin-loop:
  about: correct; random.sample never gives x equal to y; reads with "for line in sys.stdin"
  fails: []

system-random-exit-text:
  about: correct; SystemRandom, and both endings are the text of sys.exit
  fails: []

urandom-bare-except:
  about: correct; os.urandom, a bare except that asks again for ever, and os._exit
  fails: []

clear-and-press-enter:
  about: correct; clears the screen, sleeps, draws with choices, and ends on "Press Enter"
  fails: []

coloured-typewriter:
  about: correct; ANSI colours, printed a letter at a time; shuffles one list for each axis
  fails: []

name-first:
  about: correct; asks for a name before the game
  fails: []

microseconds-play-again:
  about: correct; the chest comes from datetime's microseconds; insists on yes or no to another game
  fails: []

seeded-by-time-package:
  about: correct; a generator seeded with int(time.time()), a dataclass in a package, and a broken other lab
  fails: []

transposed-and-bits:
  about: correct; U and D move x, R lowers y; getrandbits drawn again above 8
  fails: []

never-on-an-axis:
  about: correct; a size of 1..4 times a sign reaches 64 cells
  fails: []

never-at-the-sample:
  about: correct; -4..2 on both axes is 49 cells, none of them (2,3), so a like sample is played
  fails: []

starter-left-beside:
  about: correct in Python, beside an untouched Java starter; a triangular draw, and quits on anything but a move
  fails: []

rare-round-up:
  about: Math.round(random * 8.55) gives 9 once in 170 draws, so the chest is on 5 about once in 85 games
  fails: [chest]
  keeps: [runs, sample-win, sample-lose, distance, moves, win, lose]
  diagnosis: chest-out-of-range

rare-eighty-second-cell:
  about: randint(0, 81) has one cell too many
  fails: [chest]
  keeps: [runs, sample-win, sample-lose, distance, moves, win, lose]
  diagnosis: chest-out-of-range

rare-moved-off-start:
  about: a chest on (0,0) is moved to (5,0), so only the middle of both draws shows it
  fails: [chest]
  keeps: [runs, sample-win, sample-lose, distance, moves, win, lose]
  diagnosis: chest-out-of-range

rare-second-try:
  about: draws -5..5 and tries only once more on the border, with if for while
  fails: [chest]
  keeps: [runs, sample-win, sample-lose, distance, moves, win, lose]
  diagnosis: chest-out-of-range

rare-gaussian-tail:
  about: a gaussian with no redraw passes 4 about once in a hundred games
  fails: [chest]
  keeps: [runs, sample-win, sample-lose, distance, moves, win, lose]
  diagnosis: chest-out-of-range

chest-outside-the-cave:
  about: forgets to subtract 4, so the chest falls in 0..8 and often cannot be reached
  fails: [chest]
  keeps: [runs, sample-win, sample-lose, distance, moves, win, lose]
  diagnosis: chest-out-of-range

constant-seed-java:
  about: new Random(42)
  fails: [chest]
  keeps: [runs, sample-win, sample-lose, distance, moves, win, lose]
  diagnosis: chest-fixed
  scores: {chest: 0}

constant-seed-python:
  about: random.seed("treasure")
  fails: [chest]
  keeps: [runs, sample-win, sample-lose, distance, moves, win, lose]
  diagnosis: chest-fixed
  scores: {chest: 0}

chest-as-in-the-figure:
  about: the chest is written in as (2,3)
  fails: [chest]
  keeps: [runs, sample-win, sample-lose, distance, moves, win, lose]
  diagnosis: chest-fixed
  scores: {chest: 0}

one-draw-for-both:
  about: x and y share one draw, so the chest is on a diagonal of 9 cells
  fails: [chest]
  keeps: [runs, sample-win, sample-lose, distance, moves, win, lose]
  diagnosis: chest-narrow
  scores: {chest: 0.75}

only-the-corners:
  about: choice([-4, 4]) picks an end, not a number between them
  fails: [chest]
  keeps: [runs, sample-win, sample-lose, distance, moves, win, lose]
  diagnosis: chest-narrow
  scores: {chest: 0.75}

chest-from-a-method:
  about: calls the drawing method wherever it needs the chest
  fails: [sample-win, sample-lose, chest]
  keeps: [runs, distance, moves, win, lose]
  diagnosis: chest-redrawn

player-minus-chest:
  about: no abs, and subtracts the chest from the player, so both samples start at -5
  fails: [sample-win, sample-lose, distance]
  keeps: [runs, chest, moves, win, lose]
  diagnosis: distance-no-abs
  scores: {sample-win: 0, sample-lose: 0}

abs-on-one-axis:
  about: takes abs of the x difference only; neither sample passes the chest's row
  fails: [distance]
  keeps: [runs, sample-win, sample-lose, chest, moves, win, lose]
  diagnosis: distance-no-abs

abs-of-sum-wins-at-zero:
  about: abs of the sum, and a distance of 0 is the win, so a whole diagonal wins
  fails: [sample-win, distance, win]
  keeps: [runs, sample-lose, chest, moves, lose]
  diagnosis: distance-abs-of-sum

euclidean-cast-to-int:
  about: the straight-line distance, cut to a whole number
  fails: [sample-win, sample-lose, distance]
  keeps: [runs, chest, moves, win, lose]
  diagnosis: distance-euclidean

distance-worked-out-once:
  about: the distance is never updated
  fails: [sample-win, sample-lose, distance]
  keeps: [runs, chest, moves, win, lose]
  diagnosis: distance-stale

distance-from-start:
  about: shows how far the player is from (0,0)
  fails: [sample-win, sample-lose, distance]
  keeps: [runs, chest, moves, win, lose]
  diagnosis: distance-from-origin

distance-glued-together:
  about: no brackets round the sum, so the two parts are joined as text, 23 for 5
  fails: [sample-win, sample-lose, distance]
  keeps: [runs, chest, moves, win, lose]

no-first-distance:
  about: shows the distance only after a move
  fails: [sample-win, sample-lose, distance]
  keeps: [runs, chest, moves, win, lose]
  also: [wording]

distance-on-the-last-move:
  about: prints the distance before testing for an ending, which is one extra line
  fails: [sample-win, sample-lose]
  keeps: [runs, chest, distance, moves, win, lose]
  diagnosis: extra-output
  scores: {sample-win: 0.5, sample-lose: 0.5}

distance-as-a-double:
  about: prints 5.0 for 5
  fails: [sample-win, sample-lose]
  keeps: [runs, chest, distance, moves, win, lose]
  diagnosis: wording
  scores: {sample-win: 0.5, sample-lose: 0.5}

typos-in-two-lines:
  about: Manhatten and Tresure, each one letter off
  fails: [sample-win, sample-lose]
  keeps: [runs, chest, distance, moves, win, lose]
  diagnosis: wording
  scores: {sample-win: 0.5, sample-lose: 0.5}

capitals-in-the-loss:
  about: only the losing line differs, in case and punctuation
  fails: [sample-lose]
  keeps: [runs, sample-win, chest, distance, moves, win, lose]
  diagnosis: wording
  scores: {sample-lose: 0.5}

own-words-and-debug:
  about: right logic in its own words, with a turn count and both positions on every turn
  fails: [sample-win, sample-lose]
  keeps: [runs, chest, distance, moves, win, lose]
  diagnosis: wording
  also: [extra-output]
  scores: {sample-win: 0, sample-lose: 0}

debug-line-each-move:
  about: the assignment's words, and the position after every move
  fails: [sample-win, sample-lose]
  keeps: [runs, chest, distance, moves, win, lose]
  diagnosis: extra-output
  scores: {sample-win: 0.5, sample-lose: 0.5}

left-assigns-minus-one:
  about: x =- 1 for x -= 1
  fails: [sample-win, sample-lose, moves]
  keeps: [runs, chest, distance, win, lose]
  diagnosis: move-wrong

or-is-always-true:
  about: key == "U" or "u" is always true, so every key goes up
  fails: [sample-win, sample-lose, moves]
  keeps: [runs, chest, distance, win, lose]
  diagnosis: move-wrong

no-breaks-at-all:
  about: a switch with no break, so U and L do nothing, and D goes down
  fails: [sample-win, sample-lose, moves]
  keeps: [runs, chest, distance, win, lose]
  diagnosis: switch-fallthrough
  also: [move-wrong]

identity-asks-for-ever:
  about: checks the typed line with !=, so it never accepts a move
  fails: [sample-win, sample-lose, distance, moves, win, lose]
  keeps: [runs, chest]
  diagnosis: string-identity
  also: [move-wrong, wording, extra-output]

range-stops-short:
  about: range(-5, 5) leaves out 5, so the top and the right lose early; the losing sample goes left
  fails: [lose]
  keeps: [runs, sample-win, sample-lose, chest, distance, moves, win]
  diagnosis: edge-early

cave-runs-to-eleven:
  about: takes the grid's width for its edge
  fails: [sample-lose, lose]
  keeps: [runs, sample-win, chest, distance, moves, win]
  diagnosis: edge-late

loses-only-in-corners:
  about: joins the two edge tests with and
  fails: [sample-lose, lose]
  keeps: [runs, sample-win, chest, distance, moves, win]
  diagnosis: edge-unguarded

wins-on-x-alone:
  about: compares x twice, so the chest's column wins
  fails: [sample-win, win]
  keeps: [runs, sample-lose, chest, distance, moves, lose]
  diagnosis: win-one-axis

plays-on-after-losing:
  about: no break after the losing line
  fails: [sample-lose, lose]
  keeps: [runs, sample-win, chest, distance, moves, win]
  diagnosis: keeps-playing

endings-swapped:
  about: prints each ending when the other is due
  fails: [sample-win, sample-lose, win, lose]
  keeps: [runs, chest, distance, moves]
  diagnosis: wrong-ending

loss-then-found:
  about: the winning line stands after the loop, so a loss prints both
  fails: [sample-lose, lose]
  keeps: [runs, sample-win, chest, distance, moves, win]
  diagnosis: wrong-ending

crashes-on-winning:
  about: a misspelt name on the way to the winning line
  fails: [runs, sample-win, win]
  keeps: [sample-lose, chest, distance, moves, lose]
  diagnosis: crash

crashes-at-once:
  about: adds a number to a string in the first distance line
  fails: [runs, sample-win, sample-lose, chest, distance, moves, win, lose]
  diagnosis: crash

reads-only-once:
  about: reads the move before the loop, so it repeats it until the game ends
  fails: [sample-win, sample-lose, distance, moves, win, lose]
  keeps: [runs, chest]
  also: [move-wrong, wording]

spins-outside:
  about: a silent endless loop once the player has left the cave
  fails: [runs, sample-lose, lose]
  keeps: [sample-win, chest, distance, moves, win]
  diagnosis: endless-loop

missing-colon:
  about: a syntax error in Python
  fails: [runs, sample-win, sample-lose, chest, distance, moves, win, lose]
  diagnosis: compile-error

only-greets:
  about: prints the opening lines and stops, so it passes nothing but runs
  fails: [runs, sample-win, sample-lose, chest, distance, moves, win, lose]
  also: [wording]

three-slips-in-python:
  about: the chest in -5..5, the edge on 5 and the distance a move behind
  fails: [sample-win, sample-lose, chest, distance, lose]
  keeps: [runs, moves, win]
  diagnosis: distance-stale
  also: [chest-out-of-range, edge-early]

needs-a-package:
  about: imports a third-party package
  status: not-graded

needs-a-dialog:
  about: reads its moves from a dialog window
  status: not-graded

long-story-menu:
  about: right logic; a story, a rules screen with numbers and "Press Enter to begin", all in its own words
  fails: [sample-win, sample-lose]
  keeps: [runs, chest, distance, moves, win, lose]
  diagnosis: wording
  also: [extra-output]

all-in-the-prompt:
  about: right logic; the position, the move count and the distance share the prompt's line
  fails: [sample-win, sample-lose]
  keeps: [runs, chest, distance, moves, win, lose]
  diagnosis: wording

number-on-its-own-line:
  about: right logic in French, with the distance on the line after its label
  fails: [sample-win, sample-lose]
  keeps: [runs, chest, distance, moves, win, lose]
  diagnosis: wording
  also: [extra-output]

draws-a-map:
  about: the assignment's words, with a map of the cave and warmer or colder on every turn
  fails: [sample-win, sample-lose]
  keeps: [runs, chest, distance, moves, win, lose]
  diagnosis: extra-output
  scores: {sample-win: 0.5, sample-lose: 0.5}

distance-in-each-branch:
  about: every branch works out the distance itself, and the one for D forgets
  fails: [sample-win, distance]
  keeps: [runs, sample-lose, chest, moves, win, lose]
  diagnosis: distance-stale

abs-of-each-coordinate:
  about: takes abs of the coordinates before subtracting them
  fails: [sample-win, sample-lose, distance]
  keeps: [runs, chest, moves, win, lose]
  also: [distance-no-abs]

coordinates-mixed-up:
  about: passes the coordinates in the wrong order, so x is compared with y
  fails: [sample-win, sample-lose, distance]
  keeps: [runs, chest, moves, win, lose]

tests-before-it-moves:
  about: tests for the endings after asking but before moving, so both come a move late
  fails: [sample-win, sample-lose, win, lose]
  keeps: [runs, chest, distance, moves]
  also: [edge-late]

chest-between-cells:
  about: the chest's coordinates are never rounded, so it cannot be reached
  fails: [sample-win, sample-lose, chest, distance, win]
  keeps: [runs, moves, lose]
  also: [wording]

walls-hold-the-player:
  about: the player bumps into the edge and stays put, so no side ever loses
  fails: [sample-lose, lose]
  keeps: [runs, sample-win, chest, distance, moves, win]
  diagnosis: edge-unguarded

loses-in-silence:
  about: leaves the loop at the edge, but prints no losing line
  fails: [sample-lose, lose]
  keeps: [runs, sample-win, chest, distance, moves, win]
  also: [wording, wrong-ending]

loses-when-far-away:
  about: tests the sum of both coordinates' sizes against 5, so the cave is a diamond
  fails: [lose]
  keeps: [runs, sample-win, sample-lose, chest, distance, moves, win]
  diagnosis: edge-early

moves-a-copy:
  about: the move method changes its own copies, so the player stays at the start
  fails: [sample-win, sample-lose, moves, lose]
  keeps: [runs, chest, distance, win]
  diagnosis: move-wrong
  also: [distance-stale]

down-and-left-swapped:
  about: D moves left and L moves down, so neither pair is opposite
  fails: [sample-win, moves]
  keeps: [runs, sample-lose, chest, distance, win, lose]
  diagnosis: move-wrong

right-jumps-two:
  about: R is handled twice, so it moves two cells
  fails: [sample-win, moves]
  keeps: [runs, sample-lose, chest, distance, win, lose]
  diagnosis: move-wrong

falls-into-default:
  about: the last case has no break, so R also prints the complaint about bad input
  fails: [sample-win]
  keeps: [runs, sample-lose, chest, distance, moves, win, lose]
  diagnosis: extra-output
  also: [switch-fallthrough]
  scores: {sample-win: 0.5}

wins-for-ever:
  about: prints the winning line without end
  fails: [runs, sample-win, win]
  keeps: [sample-lose, chest, distance, moves, lose]
  diagnosis: endless-loop
  also: [keeps-playing]

starts-again-unasked:
  about: calls main again after either ending, with no question
  fails: [sample-win, sample-lose, win, lose]
  keeps: [runs, chest, distance, moves]
  diagnosis: keeps-playing

twenty-moves-only:
  about: gives up after twenty moves, with the losing line
  fails: [lose]
  keeps: [runs, sample-win, sample-lose, chest, distance, moves, win]
  also: [edge-early, wrong-ending]

crashes-on-down:
  about: the branch for D uses a name that does not exist
  fails: [runs, sample-win, moves]
  keeps: [sample-lose, chest, distance, win, lose]
  diagnosis: crash

negative-half-only:
  about: nextInt(4) - 4 reaches 16 cells, the sides lose on 5, own words
  fails: [sample-win, sample-lose, chest, lose]
  keeps: [runs, distance, moves, win]
  diagnosis: chest-narrow
  also: [edge-early, wording, extra-output]
  scores: {chest: 0.75}

redrawn-and-no-abs:
  about: a new chest after every move, no abs, and the left side never loses
  fails: [sample-win, sample-lose, chest, distance, lose]
  keeps: [runs, moves, win]
  diagnosis: chest-redrawn
  also: [distance-no-abs, edge-unguarded, wording]

the-chest-moves:
  about: correct; keeps only the offset to the chest and counters for each letter
  fails: []

walks-the-chest-out:
  about: correct; the chest takes four random steps of -1, 0 or 1 on each axis, and plays on when it lands on the start
  fails: []

zero-then-found:
  about: correct; a chest on the start shows distance 0 and then wins at once; a menu of numbers after the game
  fails: []

ready-question:
  about: correct; asks "Are you ready? (y/n)" after the welcome, and quits on no
  fails: []

far-from-the-start:
  about: correct; draws again while the chest is within two steps of the start
  fails: []

starts-in-a-corner:
  about: a grid of 0..10 whose player starts at 0,0 and not in the middle
  fails: [sample-win, sample-lose, chest, lose]
  keeps: [runs, distance, moves, win]
  also: [edge-early, edge-late, chest-out-of-range]

found-on-every-move:
  about: a stray semicolon after the if, so the winning line follows every move
  fails: [sample-win, sample-lose, win]
  keeps: [runs, chest, distance, moves, lose]
  also: [keeps-playing, wrong-ending, extra-output]

never-wins:
  about: compares a list with a tuple, so standing on the chest does nothing
  fails: [sample-win, win]
  keeps: [runs, sample-lose, chest, distance, moves, lose]
  also: [keeps-playing]

half-a-match-at-the-start:
  about: only the test before the first move uses or, so a chest on an axis wins at once
  fails: [win]
  keeps: [runs, sample-win, sample-lose, chest, distance, moves, lose]
  diagnosis: win-one-axis

redrawn-behind-a-wrong-distance:
  about: a new chest on every move, which a distance measured from the start does not show
  fails: [sample-win, sample-lose, chest, distance]
  keeps: [runs, moves, win, lose]
  diagnosis: chest-redrawn
  also: [distance-from-origin]

own-words-unheeded:
  about: own words; R moves up, and the game goes on after a loss
  fails: [sample-win, sample-lose, moves, lose]
  keeps: [runs, chest, distance, win]
  diagnosis: keeps-playing
  also: [move-wrong, wording, extra-output]

sign-only-if-needed:
  about: correct; the sign is drawn only for a size above 0, so the number of draws varies
  fails: []

quarter-then-cell:
  about: correct; picks a quarter of the cave, then a cell in it
  fails: []

clamped-to-range:
  about: correct; draws -5..5 and pulls the border in
  fails: []

hundred-modulo-nine:
  about: correct; a large draw modulo 9
  fails: []

random-remarks:
  about: the assignment's words, and a remark picked at random on every turn
  fails: [sample-win, sample-lose]
  keeps: [runs, chest, distance, moves, win, lose]
  diagnosis: extra-output
  scores: {sample-win: 0.5, sample-lose: 0.5}

goodbye-sounds-like-an-ending:
  about: correct; its goodbyes speak of winning and of the way out
  fails: []

own-words-both-parts:
  about: right logic in its own words; shows both differences, then their sum
  fails: [sample-win, sample-lose]
  keeps: [runs, chest, distance, moves, win, lose]
  diagnosis: wording
  also: [extra-output]

own-words-game-over-twice:
  about: right logic in its own words; both endings close with the same line
  fails: [sample-win, sample-lose]
  keeps: [runs, chest, distance, moves, win, lose]
  diagnosis: wording
  also: [extra-output]

own-words-found-the-edge:
  about: right logic in its own words; the losing line says "found"
  fails: [sample-win, sample-lose]
  keeps: [runs, chest, distance, moves, win, lose]
  diagnosis: wording

own-words-steps-left:
  about: right logic in its own words; counts steps taken beside the distance
  fails: [sample-win, sample-lose]
  keeps: [runs, chest, distance, moves, win, lose]
  diagnosis: wording
  also: [extra-output]

own-words-singular:
  about: right logic in its own words; warns on the border and says "1 step"
  fails: [sample-win, sample-lose]
  keeps: [runs, chest, distance, moves, win, lose]
  diagnosis: wording
  also: [extra-output]

shows-the-chest-first:
  about: the assignment's words, with the chest printed at the end of the second line
  fails: [sample-win, sample-lose]
  keeps: [runs, chest, distance, moves, win, lose]
  diagnosis: wording

redraws-for-x-alone:
  about: draws -5..5 again only while x is on the border, so y stays there
  fails: [chest]
  keeps: [runs, sample-win, sample-lose, distance, moves, win, lose]
  diagnosis: chest-out-of-range

forty-cells:
  about: -4..3 by 0..4 is 40 cells, the most that is narrow
  fails: [chest]
  keeps: [runs, sample-win, sample-lose, distance, moves, win, lose]
  diagnosis: chest-narrow
  scores: {chest: 0.75}

forty-two-cells:
  about: correct; -3..3 by -2..3 is 42 cells
  fails: []

largest-difference:
  about: shows the larger of the two differences
  fails: [sample-win, sample-lose, distance]
  keeps: [runs, chest, moves, win, lose]

adds-the-coordinates:
  about: adds the player to the chest where it should subtract
  fails: [sample-win, sample-lose, distance]
  keeps: [runs, chest, moves, win, lose]

subtracts-the-parts:
  about: subtracts one absolute difference from the other
  fails: [sample-win, sample-lose, distance]
  keeps: [runs, chest, moves, win, lose]

never-shows-a-distance:
  about: plays rightly, but shows no distance at all
  fails: [sample-win, sample-lose, distance]
  keeps: [runs, chest, moves, win, lose]
  also: [wording]
