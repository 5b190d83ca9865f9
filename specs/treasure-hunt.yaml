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
  keys: [U, D, L, R]  # up, down, left, right
  # Outside the samples, a program may use its own words. These tell its lines apart.
  distance_words: [distance, manhattan, dist, away, far, steps, step]
  win_words: [found, win, wins, won, winner, congratulations, congrats, victory, success, hooray,
    reached the treasure, reached the chest, got the treasure, got the gold,
    ganaste, ganado, gagné, gewonnen, ganhou, vinto]
  lose_words: [lost, lose, loose, loses, loser, died, dead, failed, defeat,
    perdiste, perdido, perdu, verloren, perdeu, perso]
  leave_words: [fell, out of bounds, out of the, outside, left the, end of the cave, off the]
  goodbye_words: [thanks, thank, bye, goodbye, see you, press, again]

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

# What a student reads, in the order in which to fix things.
findings:
  no-game:
    kind: quits-early
    title: The game never asks for a move
    message: The program ends, or waits for something else, before the player has made a single move.
    hint: After showing the distance, the game has to read a direction, again and again. If yours is won at once, where is the chest?
    diagnosis: false
  asks-once:
    kind: quits-early
    title: The game asks for only one move
    message: You typed {walk}, and the program ran to its end without asking for another move.
    hint: Which lines have to be repeated on every turn? Is the one that reads the move among them?
    diagnosis: false
  asks-again:
    kind: other-question
    title: One move has to be typed several times
    message: You typed {key}, and your program waited for more. The player only moved once {key} had been typed {times} times.
    hint: Every call that reads input waits for a new line. How many of them run in one turn?
    diagnosis: false
  move-wrong:
    kind: wrong-number
    title: A move goes wrong
    message: "{fault} You can see it in the game below, where you walked {walk}."
    hint: For each of the four letters, write down which variable changes and by how much.
  distance-missing:
    kind: missing-message
    title: The distance is not shown
    message: "{walked}. The game was not over, but your program showed no distance."
    hint: The player needs the distance before every move, the first one too.
    diagnosis: false
  distance-stale:
    kind: wrong-number
    title: The distance is out of date
    message: >-
      {walked}. Your program showed {shown}, the distance from before, instead of {expected}.
    hint: When is the distance worked out, and when does the player move?
  distance-from-origin:
    kind: wrong-number
    title: The distance is measured to the wrong place
    message: At {position} your program showed {shown} instead of {expected}. That is how far the player is from the start.
    hint: Which two places should the distance be between?
  distance-no-abs:
    kind: wrong-number
    title: A negative difference lowers the distance
    message: At {position} your program showed {shown} instead of {expected}. One of the two differences counted as negative.
    hint: Three steps to the left are still three steps. What should happen to a difference's sign?
  distance-abs-of-sum:
    kind: wrong-number
    title: The two differences cancel each other out
    message: At {position} your program showed {shown} instead of {expected}. A positive and a negative difference were added before the sign was dropped.
    hint: Try your formula on paper with a chest that is 2 to the right and 2 down.
  distance-euclidean:
    kind: wrong-number
    title: The distance is measured in a straight line
    message: At {position} your program showed {shown} instead of {expected}. That is the length of a straight line to the chest.
    hint: The player cannot walk diagonally. Count the steps that it would really take.
  distance-wrong:
    kind: wrong-number
    title: The distance is wrong
    message: At {position} your program showed {shown} instead of {expected}.
    hint: Work out the distance for this game by hand, then follow your formula with the same numbers.
    diagnosis: false
  distance-fraction:
    kind: wrong-number
    title: The distance is not a whole number
    message: At {position} your program showed {shown}. A count of steps has no fraction.
    hint: Print the chest's coordinates. Are they whole numbers? If they are, follow your formula by hand.
    diagnosis: false
  chest-redrawn:
    kind: redrawn
    title: The chest moves during the game
    message: The program draws the chest again after a move. With the same start and the same moves, another game showed {other} where this one shows {shown}.
    hint: How many times do the lines that place the chest run in one game?
  chest-fixed:
    kind: not-random
    title: The chest is always in the same place
    message: The chest was in the same place in all of {games} games.
    hint: Run your program a few times and watch the first distance. Look at any seed, and at the order in which your formula rounds and multiplies.
  chest-out-of-range:
    kind: out-of-range
    title: The chest can be too far out
    message: In the game below the chest was {where}. Both of its coordinates must be from -{chest_edge} to {chest_edge}.
    hint: What are the smallest and the largest values that your draw can give?
  chest-narrow:
    kind: range-short
    title: The chest reaches too few cells
    message: "{tried}, the chest landed on only {cells} of the {all_cells} cells where it may be."
    hint: Can your draw give every value from -{chest_edge} to {chest_edge}, on each axis by itself?
  win-one-axis:
    kind: quits-early
    title: Half a match wins the game
    message: >-
      {walked}. That is only in line with the chest, but your program said "{said}"
    hint: How many coordinates have to match? Check your and/or, above all in a loop's condition.
  win-early:
    kind: quits-early
    title: The player wins without the chest
    message: >-
      {walked}. The chest is not there, but your program said "{said}"
    hint: What exactly does your program test before it announces a win?
    diagnosis: false
  win-twice:
    kind: quits-early
    title: The player wins on more than one cell
    message: You walked {walk} and won at {position}. Another game, with the chest in the same place, was won at {other}.
    hint: What exactly does your program test before it announces a win? Can that be true away from the chest?
    diagnosis: false
  win-missed:
    kind: keeps-playing
    title: Reaching the chest does not win
    message: You walked {walk}, to the chest at {position}, but the game went on.
    hint: Which values does your test for a win compare, and are they up to date after a move?
    diagnosis: false
  edge-early:
    kind: quits-early
    title: The game ends {early}
    message: >-
      {walked}. That cell is still inside the cave, but your program said "{said}"
    hint: The cave runs from -{edge} to {edge}. Which values does your test treat as outside?
  lose-early:
    kind: quits-early
    title: The game ends inside the cave
    message: >-
      {walked}. That cell is inside the cave and has no chest, but the game ended.
    hint: The cave runs from -{edge} to {edge} on both axes. What else can make your loop stop?
    diagnosis: false
  edge-late:
    kind: keeps-playing
    title: The game ends too late
    message: You walked {walk}. The player had left the cave at {position}, but only lost at {lost_at}.
    hint: The cave runs from -{edge} to {edge}. Which is the first value that your test treats as outside, and when is it tested?
  edge-unguarded:
    kind: keeps-playing
    title: The player can leave the cave without losing
    message: You walked {walk}. That left the cave at {position}, but the game went on, and was not lost in the rest of a {length}-move walk either.
    hint: The cave has four sides. Is each of them tested, and is one enough to lose?
  keeps-playing:
    kind: keeps-playing
    title: The game goes on after its ending
    message: You walked {walk}, and your program said "{said}" Then it went on with the game.
    hint: Printing a message does not stop a loop. What does?
  wrong-ending:
    kind: wrong-message
    title: The wrong ending is announced
    message: >-
      {walked}, so the game is {due}. But your program said "{said}"
    hint: Each game has exactly one ending. Follow your program from the moment when this one is decided.
  ending-every-move:
    kind: wrong-message
    title: An ending is announced on every move
    message: >-
      {walked}. The game is not over there, but your program said "{said}"
    hint: Which condition guards that line? Look at the braces or the indentation around it.
    diagnosis: false
  ending-unsaid:
    kind: missing-message
    title: The game ends without saying how
    message: >-
      {walked}, so the game is {due}. It ended, but nothing tells the player that.
    hint: The handout has one closing line for a win, and another for a loss.
    diagnosis: false
  chest-uneven:
    title: The chest never reaches some cells
    message: In {games} games the chest never landed in one of the rows or columns where it may be. That costs nothing.
    hint: Which values can your draw give?
  lower-case:
    title: Lower-case moves are not understood
    message: A lower-case letter does not work as a move. The assignment does not ask for that, so it costs nothing.
  invalid-input:
    title: A mistyped move breaks the game
    message: Typing {typed} in place of a move {effect}. The assignment does not cover that, so it costs nothing.
