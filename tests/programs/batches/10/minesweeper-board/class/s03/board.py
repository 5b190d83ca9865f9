import random


def ask(prompt, low, high):
    while True:
        value = int(input(prompt))
        if low <= value <= high:
            return value


n = ask("Board size (3-8): ", 3, 8)
m = ask("Mines: ", 1, n * n - 1)
flat = [1] * m + [0] * (n * n - m)
random.shuffle(flat)
rows = [flat[i * n:(i + 1) * n] for i in range(n)]


def cell(r, c):
    if rows[r][c]:
        return "*"
    return sum(sum(row[max(c - 1, 0):c + 2]) for row in rows[max(r - 1, 0):r + 2])


for r in range(n):
    print(*[cell(r, c) for c in range(n)])
