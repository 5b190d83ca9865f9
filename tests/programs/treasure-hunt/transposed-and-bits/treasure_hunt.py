from random import getrandbits


def coordinate():
    n = getrandbits(4)
    return n - 4 if n < 9 else coordinate()


a, b = coordinate(), coordinate()
x = y = 0
print("Welcome to treasure hunt!")
print("Treasure coordinates randomly generated...")
while True:
    if abs(x) > 5 or abs(y) > 5:
        print("You reached the end of the cave... you lost!")
        break
    if x == a and y == b:
        print("Treasure found!")
        break
    print("Manhattan distance to chest:", abs(a - x) + abs(b - y))
    key = input("Enter direction (U,D,L,R) :\n")
    x += (key == "U") - (key == "D")
    y += (key == "L") - (key == "R")
