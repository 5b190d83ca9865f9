import random

print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
names = {(1, 0): "R", (-1, 0): "L", (0, 1): "U", (0, -1): "D"}
x = y = k = 0
end = "is stuck on the island"
while k < n:
    dx = dy = 0
    while abs(dx) + abs(dy) != 1:
        dx = random.randint(-1, 1)
        dy = random.randint(-1, 1)
    x += dx
    y += dy
    k += 1
    print(f"Step {k}: {names[dx, dy]} [{x},{y}]")
    if abs(x) == 8 or abs(y) == 8:
        end = "fell into the water"
        break
    if abs(x) in (0, 7) and abs(y) in (0, 7) and (x or y):
        end = "escaped over a bridge"
        break
print(f"The mouse {end} after {k} steps.")
