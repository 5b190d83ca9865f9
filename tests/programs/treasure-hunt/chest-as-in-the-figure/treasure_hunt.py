x = y = 0
print("Welcome to treasure hunt!")
print("Treasure coordinates randomly generated...")
while True:
    print("Manhattan distance to chest:", abs(2 - x) + abs(3 - y))
    key = input("Enter direction (U, D, L, R): ")
    x += (key == "R") - (key == "L")
    y += (key == "U") - (key == "D")
    if x == 2 and y == 3:
        print("Treasure found!")
        break
    if abs(x) > 5 or abs(y) > 5:
        print("You reached the end of the cave... you lost!")
        break
