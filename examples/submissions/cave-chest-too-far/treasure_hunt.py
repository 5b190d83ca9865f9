import random

print("Welcome to treasure hunt!")
# the second number is one past the end, like range
chest_x = random.randint(-4, 5)
chest_y = random.randint(-4, 5)
print("Treasure coordinates randomly generated...")

x = 0
y = 0
while True:
    print("Manhattan distance to chest:", abs(chest_x - x) + abs(chest_y - y))
    key = input("Enter direction (U, D, L, R): ")
    if key == "U":
        y += 1
    elif key == "D":
        y -= 1
    elif key == "L":
        x -= 1
    elif key == "R":
        x += 1

    if x == chest_x and y == chest_y:
        print("Treasure found!")
        break
    if abs(x) > 5 or abs(y) > 5:
        print("You reached the end of the cave... you lost!")
        break
