from random import randint


def on_bridge(x, y):
    return (abs(x), abs(y)) in [(0, 7), (7, 0), (7, 7)]


def in_water(x, y):
    return abs(x) > 7 or abs(y) > 7


print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
x, y, count = 0, 0, 0

while count < n and not on_bridge(x, y) and not in_water(x, y):
    pick = randint(0, 3)
    x += [1, -1, 0, 0][pick]
    y += [0, 0, 1, -1][pick]
    count += 1
    print(f"Step {count}: {'RLUD'[pick]} [{x},{y}]")

if count == n:
    print("The mouse is stuck on the island after", count, "steps.")
elif on_bridge(x, y):
    print("The mouse escaped over a bridge after", count, "steps.")
else:
    print("The mouse fell into the water after", count, "steps.")
