import random

size = int(input("How big is the board? "))
while size < 3 or size > 8:
    size = int(input("How big is the board? "))
bombs = int(input("How many bombs? "))
while bombs < 1 or bombs > size * size - 1:
    bombs = int(input("How many bombs? "))

field = [[False] * size for i in range(size)]
for spot in random.sample(range(size * size), bombs):
    field[spot // size][spot % size] = True

print("Here is your board:")
for y in range(size):
    line = []
    for x in range(size):
        total = 0
        for dy in [-1, 0, 1]:
            for dx in [-1, 0, 1]:
                if y + dy < size and x + dx < size and field[y + dy][x + dx]:
                    total += 1
        line.append("*" if field[y][x] else total)
    print(*line)
