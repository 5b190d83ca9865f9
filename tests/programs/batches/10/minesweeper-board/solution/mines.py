import random

n = 0
while n < 3 or n > 8:
    n = int(input("Board size (3-8): "))
count = 0
while count < 1 or count >= n * n:
    count = int(input("Mines: "))

mines = set()
while len(mines) < count:
    mines.add((random.randrange(n), random.randrange(n)))

for row in range(n):
    cells = []
    for col in range(n):
        if (row, col) in mines:
            cells.append("*")
        else:
            near = 0
            for r in range(row - 1, row + 2):
                for c in range(col - 1, col + 2):
                    if (r, c) in mines:
                        near += 1
            cells.append(str(near))
    print(" ".join(cells))
