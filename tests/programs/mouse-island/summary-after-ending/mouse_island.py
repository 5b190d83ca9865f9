import random

print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
stuck = 0
while True:
    x = y = 0
    path = ""
    end = "is stuck on the island"
    while len(path) < n and "stuck" in end:
        path += random.choice("RLUD")
        x, y = path.count("R") - path.count("L"), path.count("U") - path.count("D")
        print(f"Step {len(path)}: {path[-1]} [{x},{y}]")
        if abs(x) > 7 or abs(y) > 7:
            end = "fell into the water"
        elif (abs(x), abs(y)) in [(7, 0), (0, 7), (7, 7)]:
            end = "escaped over a bridge"
    print(f"The mouse {end} after {len(path)} steps.")
    stuck += "stuck" in end
    print("Path:", path)
    for way in "RLUD":
        print(way, path.count(way))
    print("Times stuck:", stuck)
    print("Well done!" if "escaped" in end else "Better luck next time, the mouse is not free.")
    if input("Continue? (y/n) ") != "y":
        break
