format: 1
name: maze-robot
title: Maze Robot
referee: maze-robot

recognise:
  names: [maze, robot, labyrinth]
  words: [maze, robot, wall, randomMove, random_move, Move number, sleep]

watch: [randomMove, random_move]  # feedback names the last in the languages of `method_may_return`, and else the first

settings:
  rows: 10
  columns: 10
  # One character each. An open cell is a space.
  wall: "+"
  exit: "E"
  robot: "X"
  counter: "Move number N"  # N stands for the count
  pause_ms: 1000
  blank_lines: 50
  fewer_blank_lines: 1  # how far the blank lines may be off, for stray line ends
  more_blank_lines: 3
  smart_percent: 70     # of a random walk's moves, the most that a smart robot may need
  # One robot is kept from the exit, to see whether it gives up: past any round number up to 20,000 in its source, and
  # for this many moves if the source multiplies, reads the clock or recurses. 0 turns that off.
  long_walk: 1100
  method_may_return: [python]  # the languages in which the method may return the position, and take more parameters
  # A student's own menu and closing line are read by these words.
  dumb_words: [dumb, dummy, random, stupid, normal, regular, basic, simple, original, standard, plain, naive, silly, dum, ordinary, classic, easy, slow]
  smart_words: [smart, smarter, intelligent, intelligence, clever, memory, remember, remembers, brain, genius, bonus, extra credit, advanced, improved, better, ai, wise, follower, fast, faster]
  escape_words: [escaped, escapes, exit, free, freedom, out, won, win, congratulations, made it, done, finished]

checks:
  - id: runs
    title: Runs without crashing
    points: 1
    rule: The program compiles, and neither crashes nor hangs.

  - id: display
    title: The maze is drawn correctly
    points: 1.5
    rule: Every frame is {rows} rows of {columns} cells, drawn with `{wall}`, space, `{exit}` and `{robot}`, with exactly one robot.

  - id: moves
    title: The robot moves legally
    points: 2
    rule: The robot moves, at most one cell up, down, left or right at a time, never into a wall or off the grid. It starts on an open cell, and the walls stay as they are.

  - id: random
    title: The moves are random
    points: 1
    rule: Runs differ from each other, and each direction that is open somewhere gets taken.

  - id: counter
    title: The moves are counted
    points: 1
    rule: Every frame has the line `{counter}`, where N starts at 0 or 1 and rises by one.

  - id: pause
    title: It pauses between frames
    points: 0.5
    rule: The program sleeps {pause_ms} ms between one frame and the next.

  - id: clear
    title: Blank lines clear the screen
    points: 0.5
    rule: "{blank_lines} blank lines stand between one frame and the next."

  - id: escape
    title: Reaching the exit ends the game
    points: 1.5
    rule: An `{exit}` can be reached, and the program ends when, and only when, the robot reaches one.

  - id: method
    title: A method makes the move
    points: 1
    rule: A static `randomMove(grid, int[])` is called during the game, and changes the array's first two items. In Python it is `random_move` or `randomMove`, and may return them instead.

  - id: smart
    title: A smarter robot
    points: 1
    bonus: true
    rule: The user is asked which robot to run. The smart one obeys `moves` and `escape`, and needs on average at most {smart_percent}% of a random walk's moves.

# A student sees them in this order.
findings:
  no-maze:
    kind: missing-message
    title: No maze is shown
    message: Nothing that the program printed looks like {rows} rows of {columns} cells.
    hint: Print one character for each cell, and end the line after each row.
    diagnosis: false
  robot-missing:
    kind: missing-message
    title: The robot is not shown
    message: The last maze below has no {robot} in it.
    hint: Where does your display get the robot's place from, and can anything write over it?
    diagnosis: false
  robot-symbol:
    kind: wording
    title: The robot has the wrong symbol
    message: The robot is drawn as {shown}, but the assignment draws it as {robot}.
    hint: Find the place where your display turns the robot into a character.
  wrong-symbol:
    kind: wording
    title: The maze is drawn with other symbols
    message: The maze below holds {shown}. It should be drawn with {wall}, {exit}, {robot} and spaces only.
    hint: Check the character that your display prints for each kind of cell.
    diagnosis: false
  wrong-size:
    title: The maze has the wrong size
    message: The maze below has {height} rows of {width} cells, instead of {rows} rows of {columns}.
    hint: Check the size of your grid, and the first and last index of the loops that print it.
    diagnosis: false
  wrong-spacing:
    kind: wording
    title: The maze is spaced out wrongly
    message: In the maze below, {reason}.
    hint: Print each row on a line of its own, with nothing between its cells, or with one space.
    diagnosis: false
  uneven-row:
    title: One row does not fit the others
    message: Row {row} of the last maze below is {width} characters wide, where a row should be {expected}.
    hint: Count the characters that are printed for each cell of that row. Each cell should get the same number.
    diagnosis: false
  robot-trail:
    kind: wrong-message
    title: The robot leaves a trail
    message: The last maze below still shows {shown} on a cell that the robot has left.
    hint: When the robot moves, which cell do you empty, and has its position changed by then?

  only-pictures:
    title: The frames are fixed pictures
    message: Every place of the robot is typed out in the program, so no game can show that it moves or stops by the rules.
    hint: Keep one maze and the robot's position, and draw each frame from those two.
    diagnosis: false
  robot-still:
    title: The robot never moves
    message: It stays on {cell}, and it moved in none of the games that were played.
    hint: Follow the new position from where it is worked out to where the maze is drawn. Where does it get lost?
    diagnosis: false
  off-grid:
    kind: out-of-range
    title: The robot goes off the grid
    message: The robot stood on {cell}, at the edge of the grid. Then {reason}.
    hint: A cell at the edge has fewer than four neighbours. What must you know about an index before you use it?
  through-walls:
    kind: out-of-range
    title: The robot walks into a wall
    message: From {cell} the robot {reason}.
    hint: For that direction, compare the cell that you test with the cell that the robot moves to.
  starts-in-wall:
    kind: out-of-range
    title: The robot starts inside a wall
    message: In the first frame the robot is on {cell}. Once it has left, that cell shows a wall.
    hint: Look up the robot's first row and column in your maze. Which of the two comes first in your array?
  diagonal-move:
    kind: out-of-range
    title: The robot moves diagonally
    message: It went from {cell} to {to} in one move, so its row and its column both changed.
    hint: One move is one of four directions. Can more than one part of your code change the position in a single move?
  robot-jumps:
    kind: out-of-range
    title: The robot moves more than one cell
    message: It went from {cell} to {to} between one frame and the next.
    hint: How often does the position change between two frames, and by how much?
    diagnosis: false
  walls-change:
    kind: redrawn
    title: The walls change
    message: In the last maze below, the wall on {cell} has {change}.
    hint: Only the robot should change during a game. Look at every line that writes to the grid.
    diagnosis: false

  not-random:
    kind: not-random
    title: The robot does not move at random
    message: "{reason}"
    hint: Each move needs a new random number, and those numbers must differ from one run to the next. Where do yours come from?
  direction-missing:
    kind: range-short
    title: The robot never goes {direction}
    message: The way {direction} was open on {count} of its moves, as it is here on {cell}, and it never went that way.
    hint: Write down every value that your random number can have, and what the robot does for each one.

  no-way-out:
    kind: keeps-playing
    title: The robot cannot get out
    message: "{reason}"
    hint: Trace a way from the robot to an {exit} with your finger. Does your code allow every step of it, the last one too?
  keeps-playing:
    kind: keeps-playing
    title: The game goes on after the escape
    message: The robot got to the {exit} on {cell}, but the program did not stop.
    hint: At the moment when you test for the exit, what does that cell hold, and what does the result do to your loop?
  ends-early:
    kind: quits-early
    title: The game ends before the escape
    message: The program stopped after frame {count}, with the robot on {cell}, which is neither an {exit} nor beside one.
    hint: List everything that can end your loop. Only one thing should.
    diagnosis: false

  counter-stuck:
    kind: wrong-number
    title: The move count does not rise
    message: Frame after frame shows the same count, {count}.
    hint: Which variable do you raise, and is it the one that you print? How long does it live?
  counter-wrong:
    kind: wrong-number
    title: The move count is off
    message: The count {reason}.
    hint: The first frame shows 0 or 1, and each frame after it one more. Look at every line that changes the count.
    diagnosis: false
  counter-missing:
    kind: missing-message
    title: The move count is not shown
    message: The line "{counter}" is missing from a frame below.
    hint: It belongs to every frame, not only to the first or the last.
    diagnosis: false
  pause-wrong:
    kind: wrong-number
    title: The pause is wrong
    message: Between the last two frames below the program {slept}. It should sleep {pause_ms} ms.
    hint: Does every frame get one pause? Java's Thread.sleep counts in milliseconds, and Python's time.sleep in seconds.
  clear-wrong:
    kind: wrong-number
    title: The screen is not cleared as asked
    message: Between the last two frames below the count of blank lines is {count}. It should be {blank_lines}.
    hint: Print the blank lines once before every frame. A command or a code that clears the screen does not count.
    diagnosis: false
  wording:
    kind: wording
    title: The count is worded differently
    message: The line with the count is not written as the assignment writes it.
    hint: Compare your line with the handout's, character by character.
  extra-output:
    kind: extra-output
    title: The program prints extra lines
    message: Between two frames it prints a line that the assignment does not have.
    hint: Did you leave in a line that you added while testing?

  method-missing:
    kind: code-rule
    title: "{name} is never called"
    message: The game below was played without a call of {name}.
    hint: Check its spelling and its capitals, and that your loop uses it for each move.
    diagnosis: false
  method-signature:
    kind: code-rule
    title: "{name} is not declared as asked"
    message: It was called, but {reason}.
    hint: Compare its first line with the one in the handout.
    diagnosis: false
  method-idle:
    kind: code-rule
    title: "{name} does not change the position"
    message: In {count} calls, it never changed the first two items of the position that it was given.
    hint: Giving a parameter or a local variable a new value changes nothing for the caller. What does?
    diagnosis: false

  smart-breaks-rules:
    title: The smart robot breaks a rule
    message: In the game below it {reason}. That costs only the bonus.
    hint: The smart robot has to move and to stop by the same rules as the dumb one.
    diagnosis: false
  smart-mixed-up:
    title: The menu mixes the robots up
    message: Answering {answer} starts the robot that moves at random. That costs only the bonus.
    hint: Follow each answer from the question to the move that it leads to.
    diagnosis: false
  smart-too-slow:
    title: The smart robot is not fast enough for the bonus
    message: >-
      It needed {average} moves on average, where a random walk needs {expected}. The bonus is for a robot that keeps
      to {smart_percent}% of that in the long run.
    hint: What does your robot know on one move that it learned on an earlier one? Check that it is kept, and used.
    diagnosis: false
  smart-only-lucky:
    title: The smart robot is not shown to beat luck
    message: >-
      It needed {average} moves on average, where a random walk needs {expected}, but a random walk can be as lucky as
      that. The bonus is for a robot that keeps to {smart_percent}% in the long run.
    hint: What does your robot know on one move that it learned on an earlier one? Check that it is kept, and used.
    diagnosis: false

  smart-earned:
    title: The bonus was earned
    message: >-
      The smart robot needed {average} moves on average, where a random walk needs {expected}. Only its code can show
      that it looks at no more than the four cells beside it.
    diagnosis: false
  escape-unseen:
    title: The escape was not seen
    message: >-
      The robot could not be steered, and did not come upon the exit in {count} legal moves. `escape` was given its
      points, so check in the code that the game ends there.
    diagnosis: false
