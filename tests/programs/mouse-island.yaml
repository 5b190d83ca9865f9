# Model-written programs, model-labelled against the rubric before they were first graded.
# The format is that of treasure-hunt.yaml.

abs-modulo:
  about: correct; Math.abs(nextInt()) % 4 from a Random seeded with the clock
  fails: []

draws-again-until-straight:
  about: correct; draws dx and dy in -1..1 again and again until exactly one is not 0
  fails: []

draws-again-prints-late:
  about: correct; draws a digit again until it is below 4, and prints one StringBuilder at the end
  fails: []

axes-then-signs:
  about: correct; draws a list of all the axes first, then a list of all the signs
  fails: []

pops-from-the-end:
  about: correct; draws all the steps first and takes them off the end of the list
  fails: []

two-gaussians:
  about: correct; the signs of two gaussians pick the direction, and it sleeps after each step
  fails: []

shuffled-deck-kept:
  about: correct; Collections.shuffle on one list that keeps its order, and the last card is the step
  fails: []

turns-by-a-random-angle:
  about: correct; turns by 0 to 3 quarter turns from its last heading, which is a fresh fair step
  fails: []

digit-modulo-four:
  about: correct; nextInt(10) % 4 gives shares of 30, 30, 20 and 20%, just within the rule
  fails: []

weighted-coins:
  about: correct; the first of two draws is 60 to 40, so the shares are 30, 30, 20 and 20%
  fails: []

name-first-play-again:
  about: correct; asks for a name first, and offers another game
  fails: []

enter-to-start-and-quit:
  about: correct; waits for Enter after N and again at the end, and draws the next step ahead of time
  fails: []

unused-first-draw:
  about: correct; one draw that is never used, then a stream of ints; refuses a negative N
  fails: []

ten-thousand-in-advance:
  about: correct; draws 10,000 steps before it asks for N, from angles
  fails: []

digits-of-one-number:
  about: correct; each draw is a byte, whose four pairs of bits are four steps
  fails: []

clock-seed-each-step:
  about: correct; a new Random from the clock for every step, and a grid of cells that it looks into
  fails: []

own-words-several-lines:
  about: right logic; its own words over several lines a step, the start, and endings that deny another
  fails: [sample]
  keeps: [runs, steps, random, bridges, water, limit]
  diagnosis: wording
  also: [extra-output]

own-words-no-positions:
  about: right logic; a sentence of its own for each direction, and no position until the end
  fails: [sample]
  keeps: [runs, steps, random, bridges, water, limit]
  diagnosis: wording

own-words-table:
  about: right logic; a table of bare numbers with no direction letters
  fails: [sample]
  keeps: [runs, steps, random, bridges, water, limit]
  diagnosis: wording

one-row-of-letters:
  about: right endings, but the steps are one row of letters with no numbers
  fails: [sample, steps]
  keeps: [runs, random, bridges, water, limit]
  also: [wording]

debug-lines:
  about: right logic, with debug lines that hold a stale position and the words bridge and water
  fails: [sample]
  keeps: [runs, steps, random, bridges, water, limit]
  diagnosis: extra-output

looks-only-at-the-end:
  about: takes all N steps, and only then looks where the mouse is
  fails: [sample, bridges, water]
  keeps: [runs, steps, random, limit]
  diagnosis: keeps-playing

drawn-before-the-loop:
  about: draws one direction before the loop, so the mouse goes straight to a bridge and never meets the water
  fails: [sample, random, water]
  keeps: [runs, steps, bridges, limit]
  diagnosis: not-random

double-equals-strings:
  about: compares the drawn letter with ==, so the mouse never moves
  fails: [sample, steps, bridges, water]
  keeps: [runs, random, limit]
  diagnosis: string-identity
  also: [move-wrong]

endings-fall-through:
  about: the closing switch has no breaks, so an escape or a fall prints the later endings too
  fails: [sample, bridges, water]
  keeps: [runs, steps, random, limit]
  diagnosis: switch-fallthrough
  also: [wrong-ending]

drowns-forever:
  about: prints the fall again and again without end
  fails: [runs, sample, water]
  keeps: [steps, random, bridges, limit]
  diagnosis: endless-loop
  also: [keeps-playing]

five-slips-at-once:
  about: own words, numbered from 0, never goes left, N+1 steps, and no water at the top
  fails: [sample, steps, random, water, limit]
  keeps: [runs, bridges]
  diagnosis: edge-unguarded
  also: [count-off-by-one, direction-missing, limit-off-by-one, wording]

stuck-inside-the-loop:
  about: the else of the tests in the loop prints the stuck line after every step
  fails: [sample, limit]
  keeps: [runs, steps, random, bridges, water]
  diagnosis: keeps-playing

looks-before-each-step:
  about: tests the cell at the top of the loop, so an escape or a fall on step N is missed
  fails: [limit]
  keeps: [runs, sample, steps, random, bridges, water]
  diagnosis: wrong-ending

last-step-not-shown:
  about: stops before it prints the step that ends the walk, which the closing line counts
  fails: [sample, steps]
  keeps: [runs, random, bridges, water, limit]
  also: [count-off-by-one]

never-asks:
  about: N is fixed at 100 in the code
  fails: [sample, limit]
  keeps: [runs, steps, random, bridges, water]

crash-on-no-steps:
  about: the stuck line uses the loop's variable, which does not exist when N is 0
  fails: [runs, limit]
  keeps: [sample, steps, random, bridges, water]
  diagnosis: crash

does-not-compile:
  about: a missing semicolon
  fails: [runs, sample, steps, random, bridges, water, limit]
  keeps: []
  diagnosis: compile-error

refuses-zero:
  about: calls N = 0 invalid
  fails: [limit]
  keeps: [runs, sample, steps, random, bridges, water]

either-axis-escapes:
  about: or for and in the bridge test, so every walk escapes on its first step
  fails: [sample, bridges, water]
  keeps: [runs, steps, random, limit]

fifth-value-stays:
  about: nextInt(5), and the fifth value is a step called null that goes nowhere
  fails: [steps]
  keeps: [runs, sample, random, bridges, water, limit]
  diagnosis: move-wrong

new-draw-in-each-test:
  about: draws again in every elif, so the shares are 25, 19, 14 and 42%
  fails: [random]
  keeps: [runs, sample, steps, bridges, water, limit]

letter-drawn-apart:
  about: one draw moves the mouse and another picks the letter that is shown
  fails: [sample, steps]
  keeps: [runs, random, bridges, water, limit]
  diagnosis: move-wrong

map-after-each-step:
  about: right logic; draws the island after each step, shows a step 0 and sums up at the end
  fails: [sample]
  keeps: [runs, steps, random, bridges, water, limit]
  diagnosis: extra-output

summary-after-ending:
  about: correct; sums the walk up after its ending, and asks "Continue?" without asking for N again
  fails: []

menu-first:
  about: correct; the game is behind a menu, which comes back after each game
  fails: []

name-after-n:
  about: correct; asks two questions after N, and draws from os.urandom
  fails: []

enter-for-each-step:
  about: right logic; waits for Enter before every step
  fails: [sample]
  keeps: [runs, steps, random, bridges, water, limit]
  also: [wording, extra-output]

own-generator:
  about: correct; a generator of its own, seeded from the clock
  fails: []

no-breaks-at-all:
  about: no case of the switch has a break
  fails: [sample, steps, random]
  keeps: [runs, bridges, water, limit]
  diagnosis: switch-fallthrough
  also: [direction-missing, move-wrong]

prints-in-each-case:
  about: each case prints its own step, and the case for L runs on into U
  fails: [sample, steps]
  keeps: [runs, random, bridges, water, limit]
  diagnosis: switch-fallthrough
  also: [move-wrong]

position-never-kept:
  about: x =+ 1 for x += 1, so the mouse never gets past the next cell
  fails: [sample, steps, bridges, water]
  keeps: [runs, random, limit]
  diagnosis: move-wrong

counter-never-rises:
  about: never adds to its counter, so only a bridge or the water stops it
  fails: [sample, steps, limit]
  keeps: [runs, random, bridges, water]
  also: [keeps-playing]

walks-forever:
  about: or for and in the loop's condition, and the endings come only after it
  fails: [runs, sample, bridges, water, limit]
  keeps: [steps, random]
  diagnosis: endless-loop
  also: [keeps-playing]

spins-after-the-last-step:
  about: loops in silence once the steps run out
  fails: [runs, sample, limit]
  keeps: [steps, random, bridges, water]
  diagnosis: endless-loop

flags-without-break:
  about: remembers a bridge or the water, but takes all N steps before it says so
  fails: [sample, bridges, water]
  keeps: [runs, steps, random, limit]
  diagnosis: keeps-playing

stops-at-the-shore:
  about: the loop ends on the shore, and anything but a bridge is then called water, even inland
  fails: [sample, water, limit]
  keeps: [runs, steps, random, bridges]
  diagnosis: edge-early
  also: [wrong-ending]

short-array:
  about: keeps its steps in an array of 100
  fails: [runs]
  keeps: [sample, steps, random, bridges, water, limit]
  diagnosis: crash

crash-in-water-prints-late:
  about: prints only at the end, and looks the cell up in a dictionary that has no water
  fails: [runs, sample, water]
  keeps: [steps, random, bridges, limit]
  diagnosis: crash

deals-four-cards:
  about: deals a shuffled deck of the four directions before it shuffles again
  fails: [sample, random, bridges, water]
  keeps: [runs, steps, limit]
  diagnosis: not-random

diagonal-steps:
  about: own words; changes x and y by -1, 0 or 1 each, so steps can be diagonal
  fails: [sample, steps]
  keeps: [runs, random, bridges, water, limit]
  diagnosis: move-wrong
  also: [wording]

kept-from-the-water:
  about: a step into the water is taken back, so the mouse never falls
  fails: [sample, steps, water]
  keeps: [runs, random, bridges, limit]
  also: [move-wrong]

only-the-ending:
  about: shows no steps, only the ending
  fails: [runs, sample, steps, random, bridges, water, limit]
  keeps: []

shuffles-a-long-list:
  about: correct; shuffles one list of 20 letters for every step, all in advance
  fails: []

grid-too-small:
  about: marks each cell in an array before it prints the step, and the array has no room for the left and bottom water
  fails: [runs, water]
  keeps: [sample, steps, random, bridges, limit]
  diagnosis: crash
