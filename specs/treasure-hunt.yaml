format: 1
name: treasure-hunt
title: Treasure Hunt
referee: treasure-hunt

recognise:
  names: [treasure, cave]
  words: [treasure, chest, manhattan, cave, gold, distance]

settings:
  edge: 5        # the cave runs from -edge to edge
  chest_edge: 4  # the chest is drawn in -chest_edge to chest_edge
  # Outside the samples, a program may use its own words. These tell its lines apart.
  distance_words: [distance, manhattan, dist, away, far, steps, step]
  win_words: [found, win, won, winner, congratulations, congrats, victory, success, rich, hooray]
  lose_words: [lost, lose, loose, loser, fell, died, dead, failed, out of bounds, out of the, outside, left the, end of the cave]

spellings:
  "Manhattan distance chest:": "Manhattan distance to chest:"

checks:
  - id: runs
    title: Runs without crashing
    points: 1
    rule: The program compiles, and neither crashes nor hangs when it is given legal moves.

  - id: sample-win
    title: The winning sample run
    points: 1
    rule: With the chest where the sample has it, the program prints the winning run, line for line.
    given: {chest: [2, 3]}
    transcript: |
      Welcome to treasure hunt!
      Treasure coordinates randomly generated...
      Manhattan distance to chest: 5
      Enter direction (U, D, L, R): «L»
      Manhattan distance to chest: 6
      Enter direction (U, D, L, R): «R»
      Manhattan distance to chest: 5
      Enter direction (U, D, L, R): «R»
      Manhattan distance to chest: 4
      Enter direction (U, D, L, R): «R»
      Manhattan distance to chest: 3
      Enter direction (U, D, L, R): «R»
      Manhattan distance to chest: 4
      Enter direction (U, D, L, R): «L»
      Manhattan distance to chest: 3
      Enter direction (U, D, L, R): «D»
      Manhattan distance to chest: 4
      Enter direction (U, D, L, R): «U»
      Manhattan distance to chest: 3
      Enter direction (U, D, L, R): «U»
      Manhattan distance to chest: 2
      Enter direction (U, D, L, R): «U»
      Manhattan distance to chest: 1
      Enter direction (U, D, L, R): «U»
      Treasure found!

  - id: sample-lose
    title: The losing sample run
    points: 1
    rule: With the chest where the sample has it, the program prints the losing run, line for line.
    given: {chest: [2, 3]}
    transcript: |
      Welcome to treasure hunt!
      Treasure coordinates randomly generated...
      Manhattan distance to chest: 5
      Enter direction (U, D, L, R): «L»
      Manhattan distance to chest: 6
      Enter direction (U, D, L, R): «L»
      Manhattan distance to chest: 7
      Enter direction (U, D, L, R): «L»
      Manhattan distance to chest: 8
      Enter direction (U, D, L, R): «L»
      Manhattan distance to chest: 9
      Enter direction (U, D, L, R): «L»
      Manhattan distance to chest: 10
      Enter direction (U, D, L, R): «L»
      You reached the end of the cave... you lost!

  - id: chest
    title: The chest is placed at random
    points: 1.5
    rule: The chest is random, never outside -{chest_edge}..{chest_edge} on either axis, and stays put during a game.

  - id: distance
    title: The distance is right
    points: 2
    rule: The Manhattan distance to the chest is shown at the start and after every move that does not end the game.

  - id: moves
    title: The four moves work
    points: 1
    rule: U and D are opposite steps of one cell on one axis, and L and R on the other.
    scenarios:
      - inputs: [U, D, D, U, R, L, L, R, U, R, D, D, L, L, U, U]
      - inputs: [D, L, U, U, R, R, D, D, D, L, L, L, U, R]

  - id: win
    title: Reaching the chest wins
    points: 1
    rule: The game ends as a win exactly when the player reaches the chest.

  - id: lose
    title: Leaving the cave loses
    points: 1.5
    rule: The game ends as a loss exactly when the player leaves -{edge}..{edge}, on all four sides.
