import random

cx, cy = random.randint(-4, 4), random.randint(-4, 4)
x = y = 0
print("Hello adventurer, find the gold or be lost for ever")
while True:
    print("Manhattan distance is {}.".format(abs(cx - x) + abs(cy - y)))
    key = input("Choose a move (U/D/L/R)\n")
    x += {"R": 1, "L": -1}.get(key, 0)
    y += {"U": 1, "D": -1}.get(key, 0)
    if x == cx and y == cy:
        print("You located the chest")
        print("GAME OVER")
        break
    if abs(x) > 5 or abs(y) > 5:
        print("You hit the boundary")
        print("GAME OVER")
        break
