import random


def is_bridge(x, y):
    return (abs(x), abs(y)) in [(7, 0), (0, 7), (7, 7)]


def show(mx, my):
    for y in range(8, -9, -1):
        row = ["M" if (x, y) == (mx, my) else "B" if is_bridge(x, y) else "W" if 8 in (abs(x), abs(y)) else "L" for x in range(-8, 9)]
        print("%3d" % y, " ".join(row))


print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
x = y = 0
path = ""
print("Step 0: [0,0]")
while len(path) < n and not is_bridge(x, y) and abs(x) < 8 and abs(y) < 8:
    path += random.choice("RLUD")
    x, y = path.count("R") - path.count("L"), path.count("U") - path.count("D")
    print(f"Step {len(path)}: {path[-1]} [{x},{y}]")
    show(x, y)
end = "escaped over a bridge" if is_bridge(x, y) else "fell into the water" if 8 in (abs(x), abs(y)) else "is stuck on the island"
print(f"The mouse {end} after {len(path)} steps.")
