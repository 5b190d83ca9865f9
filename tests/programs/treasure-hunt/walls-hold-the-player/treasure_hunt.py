import random

print("Welcome to treasure hunt!")
gx = random.randint(-4, 4)
gy = random.randint(-4, 4)
print("Treasure coordinates randomly generated...")
x = 0
y = 0
while x != gx or y != gy:
    print("Manhattan distance to chest:", abs(gx - x) + abs(gy - y))
    m = input("Enter direction (U, D, L, R): ")
    if m == "U" and y < 5:
        y += 1
    elif m == "D" and y > -5:
        y -= 1
    elif m == "L" and x > -5:
        x -= 1
    elif m == "R" and x < 5:
        x += 1
print("Treasure found!")
