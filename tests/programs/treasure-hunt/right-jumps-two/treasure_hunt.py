import random

print("Welcome to treasure hunt!")
gx = random.randint(-4, 4)
gy = random.randint(-4, 4)
print("Treasure coordinates randomly generated...")
x = 0
y = 0
while True:
    print("Manhattan distance to chest:", abs(gx - x) + abs(gy - y))
    m = input("Enter direction (U, D, L, R): ")
    if m == "R":
        x += 1
    if m == "U":
        y += 1
    elif m == "D":
        y -= 1
    elif m == "L":
        x -= 1
    else:
        x += 1
    if x == gx and y == gy:
        print("Treasure found!")
        break
    if abs(x) > 5 or abs(y) > 5:
        print("You reached the end of the cave... you lost!")
        break
