# Edits of the Python reference, model-written and model-labelled. `fails` and `findings` are complete.
# Where a label says nothing of the bonus, the menu is taken out first.

# What the assignment allows.
49 blank lines: {edits: {range(50): range(49)}, fails: []}
53 blank lines: {edits: {range(50): range(53)}, fails: []}
blank lines that hold spaces: {edits: {"        print()\n": "        print(' ' * 12)\n"}, fails: []}
count padded with spaces: {edits: {'"Move number", moves': 'f"Move number {moves:5}"'}, fails: []}
count from 1: {edits: {moves = 0: moves = 1}, fails: []}
a space before each cell: {edits: {print(line): 'print("".join(" " + cell for cell in line))'}, fails: []}
rules above and below the maze:
  edits: {'    print("Move number", moves)': "    print('-' * 10)\n    print('Move number', moves)\n    print('+' * 20)"}
  fails: []
enters by a second E:
  edits:
    '"+   +    +"': '"E   +    +"'
    "robot_position = [1, 1]": "robot_position = [1, 0]"
    "while maze[robot_position[0]]": "while moves == 0 or maze[robot_position[0]]"
  fails: []
stops beside the exit:
  edits: {"while maze[robot_position[0]][robot_position[1]] != ESCAPE": "while robot_position != [8, 8]"}
  fails: []
seeded from the clock: {edits: {"SIZE = len": "random.seed(int(time.time()))\nSIZE = len"}, fails: []}
mostly keeps one way:
  edits: {"random.choice(open_neighbours(maze, robot_position))": "random.choice(open_neighbours(maze, robot_position)[-1:] + open_neighbours(maze, robot_position))"}
  fails: []
asks for the delay:
  edits: {"    maze = create_maze()": "    delay = int(input('Delay in ms: '))\n    maze = create_maze()", sleep(1): sleep(delay / 1000)}
  fails: []
  bonus: true
asks every 100 moves whether to go on:
  edits: {"        moves += 1": "        moves += 1\n        if moves % 100 == 0 and input('Keep going? (y/n) ') != 'y':\n            return"}
  fails: []
asks whether the user is sure:
  edits: {"    maze = create_maze()": "    if input('Are you sure? (yes/no) ') != 'yes':\n        return\n    maze = create_maze()"}
  fails: []
  bonus: true
long greeting:
  edits: {"    kind = ask_robot()": "    for i in range(300):\n        print('Loading the maze, please wait', i)\n    kind = ask_robot()"}
  fails: []
  bonus: true
waits on an event:
  edits: {time.sleep(1): "__import__('threading').Event().wait(1)"}
  fails: []
asks how many moves it may take:
  edits: {"    maze = create_maze()": "    most = int(input('Most moves? Limit: '))\n    maze = create_maze()", "!= ESCAPE:": "!= ESCAPE and moves < most:"}
  fails: []
asks where to start:
  edits: {"robot_position = [1, 1]": "robot_position = [int(input('Start row: ')), int(input('Start column: '))]"}
  fails: []
count before the blank lines:
  edits: {'    print("Move number", moves)': "", "    for _ in range(50)": "    print('Move number', moves)\n    for _ in range(50)"}
  fails: []
135 lines of decoration in every frame:
  edits: {'    print("Move number", moves)': "    print('Move number', moves)\n    for i in range(135):\n        print('The robot hums a little tune as it rolls along.')"}
  fails: []
bare input after every frame:
  edits: {"        time.sleep(1)": "        time.sleep(1)\n        input()"}
  fails: []
offers another game in French:
  edits: {"\n    main()": "\n    main()\n    while input('Rejouer ? (o/n) ') == 'o':\n        main()"}
  fails: []
waits for Enter and starts again:
  edits: {"\n    main()": "\n    while True:\n        main()\n        input('Press Enter to continue')"}
  fails: []
title of plus signs touches the maze:
  edits: {"    for row in range(SIZE):\n        line": "    print('++++++++++ THE MAZE ++++++++++')\n    for row in range(SIZE):\n        line", '    print("Move number", moves)': "    print('++++++++++++ good luck ++++++++++++')\n    print('Move number', moves)"}
  fails: []
legend beside the maze:
  edits: {print(line): 'print(line, {1: "  X is the robot", 2: "  E is the exit"}.get(row, ""))'}
  fails: []
a limit that no walk reaches:
  edits: {"!= ESCAPE:": "!= ESCAPE and moves < 1000000:"}
  fails: []

# The bonus.
robots mixed up: {edits: {'kind == "S"': 'kind == "D"'}, fails: [], findings: [smart-mixed-up], bonus: false}
menu without words: {edits: {'"Dumb or smart robot? (D/S): "': ""}, fails: [], bonus: false}
smart robot forgets:
  edits: {"[robot_position[1]] += 1": "[robot_position[1]] += 0", "    best_row, best_column = cells[0]": "    best_row, best_column = random.choice(cells)"}
  fails: []
  findings: [smart-too-slow]
  bonus: false
smart robot only sees the exit:
  edits: {"    best_row, best_column = cells[0]": "    best_row, best_column = [8, 9] if [8, 9] in cells else random.choice(cells)", "[robot_position[1]] += 1": "[robot_position[1]] += 0"}
  fails: []
  findings: [smart-too-slow]
  bonus: false
smart robot jumps:
  edits: {"            smart_move(maze, robot_position, visits)": "            robot_position = [8, 9]"}
  fails: []
  findings: [smart-breaks-rules]
  bonus: false
smart robot hangs:
  edits: {"            smart_move(maze, robot_position, visits)": "            while True: pass"}
  fails: []
  findings: [smart-breaks-rules]
  bonus: false
smart robot not written yet:
  edits: {"    maze = create_maze()": "    if kind == 'S':\n        return print('Coming soon')\n    maze = create_maze()"}
  fails: []
  bonus: false
shows both robots in turn:
  edits: {"def main():": "def main(kind):", "kind = 'D'": "pass", "\n    main()": "\n    main('D')\n    print('Now the smart robot!')\n    main('S')"}
  fails: []
smart robot leaves an X trail:
  edits: {"    visits[robot_position[0]][robot_position[1]] += 1": "    visits[robot_position[0]][robot_position[1]] += 1\n    maze[robot_position[0]][robot_position[1]] = ROBOT"}
  fails: []
  bonus: true
dumb robot crashes at once:
  edits: {"    maze = create_maze()": "    maze = create_maze() if kind == 'S' else unknown"}
  fails: [runs, display, moves, random, counter, pause, clear, escape, method]
  findings: [crash]
  bonus: false
crashes after the menu:
  edits: {"    maze = create_maze()": "    maze = {}[0]"}
  fails: [runs, display, moves, random, counter, pause, clear, escape, method]
  findings: [crash]
  bonus: false

# display
other symbols throughout:
  edits: {print(line): 'print(line.translate(str.maketrans("+ EX", "#.O@")))'}
  fails: [display]
  findings: [robot-symbol, wrong-symbol]
digits for symbols:
  edits: {print(line): 'print(*line.translate(str.maketrans("+ EX", "1023")))'}
  fails: [display]
  findings: [robot-symbol, wrong-symbol]
X for the walls:
  edits: {print(line): 'print(line.translate(str.maketrans("+X", "XR")))'}
  fails: [display]
  findings: [robot-symbol, wrong-symbol]
small x: {edits: {'ROBOT = "X"': 'ROBOT = "x"'}, fails: [display], findings: [robot-symbol]}
dots for open cells: {edits: {print(line): 'print(line.replace(" ", "."))'}, fails: [display], findings: [wrong-symbol]}
two spaces between cells: {edits: {print(line): 'print("  ".join(line))'}, fails: [display], findings: [wrong-spacing]}
tabs between cells: {edits: {print(line): 'print("\t".join(line))'}, fails: [display], findings: [wrong-spacing]}
doubled cells: {edits: {print(line): 'print("".join(c * 2 for c in line))'}, fails: [display], findings: [wrong-spacing]}
blank line after each row: {edits: {print(line): 'print(line + "\n")'}, fails: [display], findings: [wrong-spacing]}
count on the last row:
  edits: {print(line): 'print(line, end="\n" if row < 9 else "")'}
  fails: [display]
  findings: [wrong-spacing]
  scores: {display: 0.75}
last row left out: {edits: {"for row in range(SIZE)": "for row in range(SIZE - 1)"}, fails: [display], findings: [wrong-size]}
twelve by twelve:
  edits: {"SIZE = len": "LAYOUT = [row + '++' for row in LAYOUT] + ['+' * 12] * 2\nSIZE = len"}
  fails: [display]
  findings: [wrong-size]
one row a cell too long:
  edits: {print(line): 'print(line + "+" * (row == 4))'}
  fails: [display]
  findings: [uneven-row]
robot printed as well as its cell:
  edits: {"line += ROBOT": "line += ROBOT + maze[row][column]"}
  fails: [display]
  findings: [uneven-row]
robot printed after its cell:
  edits: {"line += ROBOT": "line += maze[row][column] + ROBOT"}
  fails: [display]
  findings: [uneven-row]
robot without its space:
  edits: {"line += maze[row][column]": "line += maze[row][column] + ' '"}
  fails: [display]
  findings: [uneven-row]
start cell keeps its X:
  edits: {"    moves = 0": "    moves = 0\n    maze[1][1] = ROBOT"}
  fails: [display]
  findings: [robot-trail]
crumbs:
  edits: {"        time.sleep(1)": "        time.sleep(1)\n        maze[robot_position[0]][robot_position[1]] = '.'"}
  fails: [display]
  findings: [robot-trail]
robot vanishes when it is blocked:
  edits:
    "            random_move(maze, robot_position)": "            if not (blocked := random.random() < 0.4):\n                random_move(maze, robot_position)"
    "        show_frame(maze, robot_position, moves)": "        show_frame(maze, [] if blocked else robot_position, moves)"
  fails: [display]
  findings: [robot-missing]
robot never shown:
  edits: {"[row, column] == robot_position": "(row, column) == robot_position"}
  fails: [display, moves, random, escape]
  findings: [robot-missing]
maze on one line:
  edits: {print(line): 'print(line, end="")'}
  fails: [display, moves, random, escape]
  findings: [no-maze]
debugging line:
  edits: {"        moves += 1": "        moves += 1\n        print('DEBUG', robot_position)"}
  fails: [display]
  findings: [extra-output]
  scores: {display: 0.75}
bare position printed:
  edits: {'    print("Move number", moves)': "    print(*robot_position)\n    print('Move number', moves)"}
  fails: [display]
  findings: [extra-output]
row and column numbers:
  edits: {print(line): 'print(row, *line)', "    for row in range(SIZE):\n        line": "    print(' ', *range(10))\n    for row in range(SIZE):\n        line"}
  fails: [display]
  findings: [wrong-symbol, wrong-size]
names for symbols:
  edits: {print(line): 'print(*({"+": "wall", " ": "space", "E": "escape", "X": "robot"}[c] for c in line))'}
  fails: [display]
  findings: [wrong-symbol]
block characters:
  edits: {print(line): 'print(line.replace("+", "█").replace("X", "🤖"))'}
  fails: [display]
  findings: [robot-symbol, wrong-symbol]
wide robot and stripped rows:
  edits: {"line += ROBOT": "line += ROBOT + ' '", print(line): print(line.rstrip())}
  fails: [display]
  findings: [uneven-row]
star on the exit:
  edits: {"line += ROBOT": "line += '*' if maze[row][column] == ESCAPE else ROBOT"}
  fails: [display]
  findings: [robot-symbol]
emoji throughout:
  edits: {print(line): 'print("".join({"+": "⬛️", " ": "⬜️", "E": "🏁", "X": "🤖"}[c] for c in line))'}
  fails: [display]
  findings: [robot-symbol, wrong-symbol]
emoji walls and padded letters:
  edits: {print(line): 'print("".join("🧱" if c == "+" else c + " " for c in line).rstrip())'}
  fails: [display]
  findings: [wrong-symbol]
emoji with two spaces for an open cell:
  edits: {print(line): 'print(line.replace(" ", "  ").translate(str.maketrans("+EX", "🧱🚪🤖")))'}
  fails: [display]
  findings: [robot-symbol, wrong-symbol]
X at first, and then an arrow for the last move:
  edits:
    "line += ROBOT": "line += FACE[0]"
    "SIZE = len": "FACE = ['X']\nSIZE = len"
    "    robot_position[0] = row\n": "    FACE[0] = '↑↓←→'[STEPS.index((row - robot_position[0], column - robot_position[1]))]\n    robot_position[0] = row\n"
  fails: [display]
  findings: [robot-symbol]
walls of bars and dashes:
  edits: {print(line): 'print(line.replace("+", "-" if row in (0, 9) else "|"))'}
  fails: [display]
  findings: [wrong-symbol]
open cells print nothing:
  edits: {print(line): 'print(line.replace(" ", ""))'}
  fails: [display, moves, random, escape]
  findings: [uneven-row]
robot prints nothing:
  edits: {"line += ROBOT": "pass"}
  fails: [display, moves, random, escape]
  findings: [uneven-row]
robot drawn down its whole column:
  edits: {"[row, column] == robot_position": "column == robot_position[1]"}
  fails: [display, moves, random, escape]
  findings: [robot-trail]

# moves
starts on a wall:
  edits: {"robot_position = [1, 1]": "robot_position = [2, 2]"}
  fails: [moves]
  findings: [starts-in-wall]
walks into walls on its left:
  edits: {"maze[row][column] != WALL": "(maze[row][column] != WALL or column_step < 0)"}
  fails: [moves]
  findings: [through-walls]
walls drawn over the robot:
  edits:
    " and maze[row][column] != WALL": ""
    "== robot_position:": "== robot_position and maze[row][column] != WALL:"
  fails: [moves, display]
  findings: [through-walls]
steps off the grid unseen:
  edits:
    "if 0 <= row < SIZE and 0 <= column < SIZE and maze[row][column] != WALL": "if [row, column] == [3, 10] or column < SIZE and maze[row][column] != WALL"
    "while maze[robot_position[0]][robot_position[1]] != ESCAPE": "while robot_position != [8, 9]"
  fails: [moves, display]
  findings: [off-grid]
two cells at a time:
  edits: {"    robot_position[1] = column\n": "    robot_position[1] = 3 if [row, column] == [1, 2] else column\n"}
  fails: [moves]
  findings: [robot-jumps]
builds walls as it goes:
  edits: {"        moves += 1": "        moves += 1\n        if moves == 20:\n            maze[5][8] = WALL"}
  fails: [moves]
  findings: [walls-change]
robot drawn at swapped row and column:
  edits: {"[row, column] == robot_position": "[column, row] == robot_position"}
  fails: [moves, escape]
  findings: [through-walls, ends-early]
maze rebuilt at random for every frame:
  edits: {"line += maze[row][column]": "line += random.choice('+ ') if (row, column) == (7, 1) else maze[row][column]"}
  fails: [moves]
  findings: [walls-change]
index error that is no step off the grid:
  edits: {"random.choice(open_neighbours(maze, robot_position))": "(ways := open_neighbours(maze, robot_position))[random.randint(0, 30 * len(ways)) // 30]"}
  fails: [runs]
  findings: [crash]
has no way to choose from at a gap:
  edits: {"    return cells": "    return cells if robot_position != [3, 9] else []"}
  fails: [runs]
  findings: [crash]
starts anywhere, walls too:
  edits: {"robot_position = [1, 1]": "robot_position = [random.randint(1, 8), random.randint(1, 8)]"}
  fails: [moves]
  findings: [starts-in-wall]

# random
seeded before every move:
  edits: {"    row, column = random.choice": "    random.seed(1)\n    row, column = random.choice"}
  fails: [random]
  findings: [not-random]
always the first way:
  edits: {"random.choice(open_neighbours(maze, robot_position))": "open_neighbours(maze, robot_position)[0]"}
  fails: [random, escape]
  findings: [not-random]
never goes up:
  edits: {"[(-1, 0), (1, 0)": "[(0, 0), (1, 0)"}
  fails: [random]
  findings: [direction-missing]
never goes down and so never gets out:
  edits: {"(1, 0), (0, -1)": "(0, -1)"}
  fails: [random, escape]
  findings: [direction-missing]
maze and moves from one constant seed:
  edits: {"SIZE = len": "random.seed(3)\nLAYOUT[1] = '+   ' + random.choice('+ ') + '    +'\nLAYOUT[6] = '++++ + ' + random.choice('+ ') + ' +'\nLAYOUT[7] = '+    + ' + random.choice('+ ') + ' +'\nSIZE = len"}
  fails: [random]
  findings: [not-random]
one direction for the whole game:
  edits:
    "random.choice(open_neighbours(maze, robot_position))": "ahead if (ahead := [robot_position[0] + WAY[0], robot_position[1] + WAY[1]]) in open_neighbours(maze, robot_position) else robot_position"
    "def create_maze": "WAY = random.choice(STEPS)\n\n\ndef create_maze"
    "robot_position = [1, 1]": "robot_position = [5, 4]"
  fails: [random, escape]
  findings: [not-random]

# counter, pause, clear
count rises by two: {edits: {moves += 1: moves += 2}, fails: [counter], findings: [counter-wrong]}
count from 2: {edits: {moves = 0: moves = 2}, fails: [counter], findings: [counter-wrong]}
count set to 1: {edits: {moves += 1: moves =+ 1}, fails: [counter], findings: [counter-stuck]}
count as a fraction: {edits: {moves = 0: moves = 0.0}, fails: [counter], findings: [wording], scores: {counter: 0.5}}
count in other words and stuck:
  edits: {'"Move number", moves': '"Moves so far:", 0'}
  fails: [counter]
  findings: [wording, counter-stuck]
bare count: {edits: {'"Move number", moves': moves}, fails: [counter], findings: [wording], scores: {counter: 0}}
count not filled in: {edits: {'"Move number", moves': '"Move number {moves}"'}, fails: [counter], findings: [wording]}
no count: {edits: {'print("Move number", moves)': pass}, fails: [counter], findings: [counter-missing]}
nothing between the mazes:
  edits: {'print("Move number", moves)': pass, range(50): range(0), time.sleep(1): pass}
  fails: [counter, pause, clear]
  findings: [counter-missing, pause-wrong, clear-wrong]
pauses after each row: {edits: {print(line): "print(line); time.sleep(1)"}, fails: [pause], findings: [pause-wrong]}
48 blank lines: {edits: {range(50): range(48)}, fails: [clear], findings: [clear-wrong]}
100 blank lines: {edits: {"        print()\n": "        print('\\n')\n"}, fails: [clear], findings: [clear-wrong]}
2500 blank lines: {edits: {"        print()\n": "        print('\\n' * 49)\n"}, fails: [clear], findings: [clear-wrong]}
maze shown twice a move:
  edits: {"        time.sleep(1)": "        show_frame(maze, robot_position, moves)\n        time.sleep(1)"}
  fails: [counter, pause]
  findings: [counter-wrong, pause-wrong]
only the last frame is shown:
  edits: {"    show_frame(maze, robot_position, moves)\n    while": "    while", "        show_frame(": "    show_frame("}
  fails: [moves, random, counter, pause, clear, escape]
count with a number sign:
  edits: {'"Move number", moves': 'f"Move number #{moves}"'}
  fails: [counter]
  findings: [wording]
  scores: {counter: 0.5}

# escape
no E: {edits: {'"+ ++   + E"': '"+ ++   + +"'}, fails: [escape], findings: [no-way-out]}
exit beyond its bounds test:
  edits: {"column < SIZE": "column < SIZE - 1"}
  fails: [escape]
  findings: [no-way-out]
gap taken for an exit:
  edits: {"while maze[robot_position[0]][robot_position[1]] != ESCAPE": "while robot_position[1] != 9"}
  fails: [escape]
  findings: [ends-early]
one move and no loop:
  edits: {"    while maze[robot_position[0]]": "    if maze[robot_position[0]]"}
  fails: [escape, counter, pause, clear]
  findings: [ends-early]
says it is out and goes on:
  edits:
    "    robot_position[0] = row\n": "    if maze[row][column] == ESCAPE:\n        return print('I have escaped!')\n    robot_position[0] = row\n"
  fails: [escape]
  findings: [keeps-playing]
says it is out for ever:
  edits: {'    print("The robot escaped!")': '    while True: print("The robot escaped!")'}
  fails: [escape, runs]
  findings: [keeps-playing, endless-loop]
closing line crashes:
  edits: {'print("The robot escaped!")': 'print("Moves: " + moves)'}
  fails: [escape, runs]
  findings: [crash]
exit drawn as a space:
  edits: {print(line): 'print(line.replace("E", " "))'}
  fails: [escape]
  findings: [no-way-out]
crashes on the step onto the exit:
  edits: {"        moves += 1": "        moves += 1\n        maze[robot_position[0]][robot_position[1] + (robot_position[0] == 8)]"}
  fails: [escape, runs]
  findings: [crash]
plays again when told not to:
  edits: {"\n    main()": "\n    main()\n    while input('Play again? (y/n) '):\n        main()"}
  fails: [escape]
  findings: [keeps-playing]
loops by recursion:
  edits:
    "    while maze[robot_position[0]][robot_position[1]] != ESCAPE:": "    def turn(moves):\n        if maze[robot_position[0]][robot_position[1]] == ESCAPE:\n            return"
    '    print("The robot escaped!")': "        turn(moves)\n    turn(0)"
  fails: [runs]
  findings: [crash]
gives up after 1500 moves in a hard maze:
  edits:
    "!= ESCAPE:": "!= ESCAPE and moves < 1500:"
    "SIZE = len": "LAYOUT[1:9] = ['+        +', '++++++++ +', '+        +', '+ ++++++++'] * 2\nLAYOUT[9] = '+E++++++++'\nSIZE = len"
  fails: [escape]
  findings: [ends-early]
gives up after 200 moves:
  edits: {"!= ESCAPE:": "!= ESCAPE and moves < 200:"}
  fails: [escape]
  findings: [ends-early]
gives up after thirty moves for each cell:
  edits: {"!= ESCAPE:": "!= ESCAPE and moves < 30 * SIZE * SIZE:"}
  fails: [escape]
  findings: [ends-early]
gives up after a quarter of an hour:
  edits: {"!= ESCAPE:": "!= ESCAPE and (time.time() - START) / 60 < 15:", "SIZE = len": "START = time.time()\nSIZE = len"}
  fails: [escape]
  findings: [ends-early]

# method
method has another name: {edits: {random_move: move_robot}, fails: [method], findings: [method-missing]}
method takes row and column:
  edits:
    "def random_move(maze, robot_position):": "def random_move(maze, r, c):\n    return random.choice(open_neighbours(maze, [r, c]))\n\n\ndef unused(maze, robot_position):"
    "            random_move(maze, robot_position)": "            robot_position = random_move(maze, *robot_position)"
  fails: [method]
  findings: [method-signature]

# Mazes with few walls. A row without one looks like a blank line.
every other row is empty:
  edits:
    "SIZE = len": "LAYOUT = ['+ ++++++++', ' ' * 10] * 4 + ['++E+++++  ', ' ' * 10]\nSIZE = len"
    "robot_position = [1, 1]": "robot_position = [8, 9]"
    print(line): print(line.rstrip())
  fails: []
empty last row behind the exit:
  edits:
    "SIZE = len": "LAYOUT = [' ' * 10, '+ ++++++++'] * 3 + [' ' * 10, '+++E++++++', '+ ++++ ++ ', ' ' * 10]\nSIZE = len"
    print(line): print(line.rstrip())
  fails: []
two short walls and spaced cells:
  edits:
    "SIZE = len": "LAYOUT = [' ' * 10] * 10\nLAYOUT[2], LAYOUT[7] = '   ++     ', '  ++    E '\nSIZE = len"
    print(line): "print(' '.join(line))"
  fails: []
walls only in the middle:
  edits:
    "SIZE = len": "LAYOUT = [' ' * 10] * 5 + ['E    +    ', '    +     ', '        + '] + [' ' * 10] * 2\nSIZE = len"
    print(line): print(line.rstrip())
  fails: []
indented, and the last column is empty:
  edits:
    "SIZE = len": "LAYOUT = ['+  E      '] + [' ' * 10, '  +       ', '+  +      '] * 3\nSIZE = len"
    "robot_position = [1, 1]": "robot_position = [7, 0]"
    print(line): "print('    ' + ' '.join(line).rstrip())"
  fails: []
closing line begins with an E:
  edits:
    "SIZE = len": "LAYOUT = ['+    +    ', ' ' * 10, '    +     '] * 3 + ['  E       ']\nSIZE = len"
    "    for _ in range(50):\n        print()": "    print('\\n' * 49, 'Move number', moves)"
    '    print("Move number", moves)': "    print()"
    "The robot escaped!": "Escaped!"
  fails: []

# Menus, and robots that do not draw.
both robots in one method, with names that say nothing:
  edits:
    '"Dumb or smart robot? (D/S): "': '"1) Einstein\n2) Homer\nPick one: "'
    '["D", "S"]': '["1", "2"]'
    "def random_move(maze, robot_position):": "def random_move(maze, robot_position, visits=None):\n    if visits:\n        return smart_move(maze, robot_position, visits)"
    "kind == \"S\":\n            smart_move": "kind == '1':\n            random_move"
  fails: []
  bonus: true
answers of two words:
  edits:
    '"Dumb or smart robot? (D/S): "': "'Type \"dumb robot\" or \"smart robot\": '"
    '["D", "S"]': '["DUMB ROBOT", "SMART ROBOT"]'
    'kind == "S"': 'kind == "SMART ROBOT"'
  fails: []
  bonus: true
robots named in one word:
  edits:
    "Dumb or smart robot? (D/S)": Choose DumbBot or SmartBot
    '["D", "S"]': '["DUMBBOT", "SMARTBOT"]'
    'kind == "S"': 'kind == "SMARTBOT"'
  fails: []
  bonus: true
a range of levels:
  edits: {"Dumb or smart robot? (D/S)": "Level (1-2)", '["D", "S"]': '["1", "2"]', 'kind == "S"': 'kind == "2"'}
  fails: []
  bonus: true
speaks of wrong turns after the menu:
  edits: {"    maze = create_maze()": "    input('It learns by trial and error, and takes wrong turns. Press Enter.')\n    maze = create_maze()"}
  fails: []
  bonus: true
offers to skip the pauses:
  edits:
    "    maze = create_maze()": "    delay = 0 if input('Skip the pauses? (y/n) ') == 'y' else 1\n    maze = create_maze()"
    sleep(1): sleep(delay)
  fails: []
  bonus: true
gets out by the same long walk every time:
  edits:
    "def random_move(maze, robot_position):": "VISITS = [[0] * SIZE for _ in range(SIZE)]\ndef random_move(maze, robot_position):\n    return smart_move(maze, robot_position, VISITS)"
  fails: [random]
  findings: [not-random]
never turns back, and starts in a long corridor:
  edits:
    "SIZE = len": "LAYOUT[1:6] = ['+        +', '++++++++ +', '+        +', '+ ++++++++', '+        +']\nLAST = []\nSIZE = len"
    "random.choice(open_neighbours(maze, robot_position))": "random.choice([cell for cell in open_neighbours(maze, robot_position) if cell != LAST] or [LAST])\n    LAST[:] = robot_position"
  fails: []
two pages of instructions:
  edits: {"    kind = ask_robot()": "    input('Page one. Press Enter')\n    input('Page two. Press Enter')\n    kind = ask_robot()"}
  fails: []
  bonus: true
menu in Spanish, after a name:
  edits:
    "    kind = ask_robot()": "    print('Hola', input('¿Cómo te llamas? '))\n    kind = ask_robot()"
    "Dumb or smart robot? (D/S): ": "¿Robot listo o tonto? (L/T): "
    '["D", "S"]': '["L", "T"]'
    'kind == "S"': 'kind == "L"'
  fails: []
  bonus: true
menu of one line for each key:
  edits:
    "Dumb or smart robot? (D/S): ": 'Enter 0 to quit\nEnter 7 for the smart robot\nEnter 8 for the dumb robot\nChoice: '
    '["D", "S"]': '["7", "8"]'
    'kind == "S"': 'kind == "7"'
  fails: []
  bonus: true
menu explained above the question:
  edits: {"Dumb or smart robot? (D/S): ": 'The smart robot (K) remembers its way.\nThe dumb robot (W) does not.\n\nYour choice: ', '["D", "S"]': '["K", "W"]', 'kind == "S"': 'kind == "K"'}
  fails: []
  bonus: true
