import random

gold = (random.randint(-4, 4), random.randint(-4, 4))
me = [0, 0]
print("Welcome to treasure hunt!")
print("Treasure coordinates randomly generated...")
while me != gold:
    print("Manhattan distance to chest:", abs(gold[0] - me[0]) + abs(gold[1] - me[1]))
    m = input("Enter direction (U, D, L, R): ")
    me[0] += {"R": 1, "L": -1}.get(m, 0)
    me[1] += {"U": 1, "D": -1}.get(m, 0)
    if abs(me[0]) > 5 or abs(me[1]) > 5:
        print("You reached the end of the cave... you lost!")
        exit()
print("Treasure found!")
