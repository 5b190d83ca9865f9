import random

print("Welcome to treasure hunt!")
chest = [random.randint(-4, 4), random.randint(-4, 4)]
print("Treasure coordinates randomly generated...")
print("chest is at", chest)

me = [0, 0]
while me != chest and abs(me[0]) <= 5 and abs(me[1]) <= 5:
    print("Manhattan distance to chest:", abs(chest[0] - me[0]) + abs(chest[1] - me[1]))
    key = input("Enter direction (U, D, L, R): ")
    if key == "U":
        me[1] += 1
    elif key == "D":
        me[1] -= 1
    elif key == "L":
        me[0] -= 1
    elif key == "R":
        me[0] += 1

if me == chest:
    print("Treasure found!")
else:
    print("You reached the end of the cave... you lost!")
