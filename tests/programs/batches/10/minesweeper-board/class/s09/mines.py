from random import randint

n = int(input("Board size (3-8): "))
while not 3 <= n <= 8:
    n = int(input("Board size (3-8): "))
m = int(input("Mines: "))
while not 0 < m < n * n:
    m = int(input("Mines: "))

board = {}
while len(board) < m:
    board[randint(1, n), randint(1, n)] = "*"
safe = 0
for r in range(1, n + 1):
    for c in range(1, n + 1):
        if (r, c) not in board:
            safe += 1
            board[r, c] = [board.get((r + i, c + j)) for i in (-1, 0, 1) for j in (-1, 0, 1)].count("*")
        print(board[r, c], end="\n" if c == n else " ")
print("Safe cells:", safe)
