format: 1
name: mouse-island
title: Mouse Island
referee: mouse-island

recognise:
  names: [mouse, island]
  words: [mouse, island, bridge, water, stuck, drown]

settings:
  edge: 7              # the island runs from -edge to edge
  shore_is_land: true  # false: a cell with a coordinate of ±edge is water, unless it has a bridge
  # In units of `edge`: [0, 1] is the middle of the top side, and [1, 1] the top right corner.
  bridges: [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]]
  least_share: 20      # each direction's share of the steps, in percent
  most_share: 30
  # Outside the samples, a program may use its own words. The first of each direction is the samples' own.
  right_words: [R, right, rightward, rightwards, E, east, eastward, "→"]
  left_words: [L, left, leftward, leftwards, W, west, westward, "←"]
  up_words: [U, up, upward, upwards, N, north, northward, "↑"]
  down_words: [D, down, downward, downwards, S, south, southward, "↓"]
  # `words` state an ending. `clues` only suggest one, so where the program says them counts for more.
  escape_words: [escaped, escapes, escapped, excaped, got away, got off, made it, crossed, crosses, freedom, is free]
  escape_clues: [escape, bridge, bridges, mainland, main land, free, safe, safely, won, win, wins, survived, success]
  fall_words: [fell, falls, fallen, drowned, drowns, drown, drownd, drownded, splash, sank, sinks, in the water, into the water]
  fall_clues: [water, fall, sea, ocean, lake, river, wet, swim, swims, swimming, shark, sharks]
  stuck_words: [stuck, trapped, stranded, marooned, starved, starves, out of steps, out of moves]
  stuck_clues: [still, remains, stays, tired, exhausted, gave up, gives up, limit, maximum, on the island, in the island,
                not left, ran out, runs out, used up, used all, no more, energy, hunger, asleep]
  denial_words: ["no", not, never, without, cannot, cant, didnt, neither, nor, almost, nearly, failed, unable, before, missed, if]

limits:
  output_kb: 2048

checks:
  - id: runs
    title: Runs without crashing
    points: 1
    rule: The program compiles, and neither crashes nor hangs for any N from 0 to 10,000.

  - id: sample
    title: The sample runs
    points: 2
    rule: When the mouse takes the steps of a sample run, the program prints that run, line for line.
    scenarios:
      - given: {walk: RRLUR}
        transcript: |
          Welcome to Mouse Island!
          Maximum number of steps: «5»
          Step 1: R [1,0]
          Step 2: R [2,0]
          Step 3: L [1,0]
          Step 4: U [1,1]
          Step 5: R [2,1]
          The mouse is stuck on the island after 5 steps.
      - given: {walk: RRRRRRR, escapes: true}
        transcript: |
          Welcome to Mouse Island!
          Maximum number of steps: «20»
          Step 1: R [1,0]
          Step 2: R [2,0]
          Step 3: R [3,0]
          Step 4: R [4,0]
          Step 5: R [5,0]
          Step 6: R [6,0]
          Step 7: R [7,0]
          The mouse escaped over a bridge after 7 steps.
      - given: {walk: URRRRRRRR, falls: true}
        transcript: |
          Welcome to Mouse Island!
          Maximum number of steps: «20»
          Step 1: U [0,1]
          Step 2: R [1,1]
          Step 3: R [2,1]
          Step 4: R [3,1]
          Step 5: R [4,1]
          Step 6: R [5,1]
          Step 7: R [6,1]
          Step 8: R [7,1]
          Step 9: R [8,1]
          The mouse fell into the water after 9 steps.

  - id: steps
    title: The steps are shown and counted
    points: 2
    rule: Steps are numbered from 1, R raises x by one, U raises y by one, L and D undo them, and the closing count is the number of steps shown.

  - id: random
    title: The steps are random
    points: 1
    rule: Runs differ, each step is drawn afresh, and each direction has a share of {least_share}-{most_share}%.

  - id: bridges
    title: A bridge is an escape
    points: 1.5
    rule: Reaching any of the bridges is an escape and ends the walk, and nothing else is an escape.

  - id: water
    title: The water is a fall
    points: 1.5
    rule: Stepping into the water, on any side, is a fall and ends the walk, and nothing else is a fall.

  - id: limit
    title: The walk stops after N steps
    points: 1
    rule: Otherwise the walk stops, stuck, after showing exactly N steps. An escape or a fall on step N counts as such.

findings:
  limit-not-read:
    kind: other-question
    title: The program never asks for N
    message: It ran without reading the maximum number of steps.
    hint: The second line of each sample run ends with a number that the player types.
    diagnosis: false
  steps-not-shown:
    kind: missing-message
    title: The steps are not shown
    message: With N = {limit}, no line shows which way a step went, or where it led.
    hint: Each turn of your loop should print one line. Compare with the handout's sample runs.
    diagnosis: false
  move-wrong:
    kind: wrong-number
    title: A step moves the mouse to the wrong cell
    message: "Step {step}{move} takes the mouse from {before} to {after}."
    hint: For each of the four directions, say which of x and y should change, and which way. Then read what your code does, and when it prints.
  not-random:
    kind: not-random
    title: The steps are not drawn at random
    message: "{evidence}"
    hint: Every step needs a new random number that owes nothing to the steps or the runs before it. Where is yours drawn, and does its generator get the same seed every time?
  direction-missing:
    kind: range-short
    title: The mouse never goes in some direction
    message: In {total} random steps, the mouse never went {missing}.
    hint: Write down every value that your random number can have, and the direction that each one leads to.
  uneven-draw:
    kind: uneven
    title: Some directions come up more often than others
    message: "In {total} random steps the shares were {shares}. Each should be {least_share}-{most_share}%."
    hint: Write down every value that your random number can have, and how likely it is. Rounding, or one value too many, tips the balance.
    diagnosis: false
  count-off-by-one:
    kind: wrong-number
    title: The steps are counted one off
    message: "{evidence}"
    hint: What does your counter start at, and does it change before or after you print it?
  count-wrong:
    kind: wrong-number
    title: The steps are not counted properly
    message: "{evidence}"
    hint: Each step's line should carry its number, and the last line how many steps were really taken.
    diagnosis: false
  bridge-anywhere:
    kind: quits-early
    title: The mouse escapes where there is no bridge
    message: On step {step} the mouse reached {cell}, a part of the shore with no bridge, but your program said "{said}"
    hint: A bridge is a single cell. How many coordinates does it take to name one?
  false-escape:
    kind: quits-early
    title: The mouse escapes where there is no bridge
    message: There is no bridge at {cell}, but your program said "{said}"
    hint: Put that cell's x and y into your test for a bridge, and work it out one piece at a time.
    diagnosis: false
  edge-early:
    kind: quits-early
    title: The water starts too early
    message: On step {step} the mouse reached {cell}, which is not water, but your program said "{said}"
    hint: Find that cell in the handout's figure. Which values does your test treat as water?
  false-fall:
    kind: quits-early
    title: The mouse falls on dry land
    message: The mouse was at {cell}, well inside the island, but your program said "{said}"
    hint: Put that cell's x and y into your test for water, and work it out one piece at a time.
    diagnosis: false
  bridge-missing:
    kind: keeps-playing
    title: A bridge is not recognised
    message: "On step {step} the mouse reached the bridge at {cell}, and did not escape.{others}"
    hint: Tick off each bridge of the handout's figure against your test, signs included.
  edge-late:
    kind: keeps-playing
    title: The water starts too late
    message: The mouse was in the water at {cell}, on step {step}, but it only fell at {fell}.
    hint: Find the first cell of water in the handout's figure. Is your test true there?
  edge-unguarded:
    kind: keeps-playing
    title: The mouse walks on the water
    message: On step {step} the mouse left the island at {cell}, and it never fell.
    hint: The island has four sides. Which part of your test is true beyond this one?
  keeps-playing:
    kind: keeps-playing
    title: The walk goes on after it has ended
    message: "The mouse {event} {when}, and {sequel}."
    hint: An ending has to be noticed on the step where it happens, and has to stop the loop. What would make yours stop?
  wrong-ending:
    kind: wrong-message
    title: The walk gets the wrong ending
    message: The mouse {event} {when}, but your program {also}said "{said}"
    hint: Exactly one ending should be printed. Which of your tests are true at that moment, and in what order are they tried?
  ending-missing:
    kind: missing-message
    title: The walk ends without saying how
    message: The mouse {event} {when}, but no line says how the walk ended.
    hint: Follow your code from that step to its end. Which line should have been printed, and why is it skipped?
    diagnosis: false
  limit-off-by-one:
    kind: wrong-number
    title: The walk is one step too long or too short
    message: With N = {limit}, the mouse took {taken} before the walk stopped.
    hint: Count the turns of your loop on paper for N = 0, 1 and 2. Where does the counter start, and what is its last value?
  stops-early:
    kind: quits-early
    title: The walk stops too soon
    message: With N = {limit}, the walk stopped after {taken}, with the mouse on dry land at {cell}.
    hint: Only a bridge, the water or step N ends the walk. What else can end your loop?
    diagnosis: false
  limit-refused:
    kind: refuses-good-input
    title: The program does not accept a legal N
    message: With N = {limit}, it asked for more input instead of playing the walk.
    hint: The handout says which values N can have. Which ones does your test turn away?
    diagnosis: false
  bad-limit:
    title: A limit that makes no sense
    message: The program {breaks} when {typed} is typed for N.
    hint: That is not part of the assignment and costs nothing, but can you make it ask again?
    diagnosis: false
