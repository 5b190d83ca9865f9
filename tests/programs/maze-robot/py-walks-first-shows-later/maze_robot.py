import secrets
import time

ROWS = ["++++++++++", "+   +    +", "+ + + ++ +", "+ +    + +", "+ ++++ + +",
        "+    +   E", "++++ +++++", "+        +", "+ ++++++ +", "++++++++++"]


def random_move(maze, pos):
    dr, dc = secrets.choice([(0, 1), (0, -1), (1, 0), (-1, 0)])
    if maze[pos[0] + dr][pos[1] + dc] == "+":
        return pos
    return [pos[0] + dr, pos[1] + dc]


def draw(pos):
    for r in range(10):
        print("".join("X" if [r, c] == pos else ROWS[r][c] for c in range(10)))


path = [[8, 8]]
while ROWS[path[-1][0]][path[-1][1]] != "E":
    path.append(random_move(ROWS, path[-1]))
for n, pos in enumerate(path):
    print("\n" * 50, end="")
    draw(pos)
    print()
    print("Move number", n)
    time.sleep(1)
print("Final position:")
draw(path[-1])
print("++++++++++++")
print("+ YOU WIN! +")
print("++++++++++++")
