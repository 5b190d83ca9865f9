import random

print("Welcome to treasure hunt!")
gx = random.randint(-4, 4)
gy = random.randint(-4, 4)
print("Treasure coordinates randomly generated...")
x = 0
y = 0
while -5 <= x <= 5 and -5 <= y <= 5:
    print("Manhattan distance to chest:", abs(gx - x) + abs(gy - y))
    m = input("Enter direction (U, D, L, R): ")
    if m == "U":
        y += 1
    elif m == "D":
        y -= 1
    elif m == "L":
        x -= 1
    elif m == "R":
        x += 1
    if x == gx and y == gy:
        print("Treasure found!")
        break
