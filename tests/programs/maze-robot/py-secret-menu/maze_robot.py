robot = input("Which robot? ")
while robot not in ("wall-e", "r2d2"):
    robot = input("Which robot? ")
print("The maze of", robot)
