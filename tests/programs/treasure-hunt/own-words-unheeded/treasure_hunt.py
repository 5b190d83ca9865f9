import random

gx, gy = random.randint(-4, 4), random.randint(-4, 4)
x = y = 0
while (x, y) != (gx, gy):
    print("Gold in", abs(gx - x) + abs(gy - y), "steps")
    m = input("Which way? ")
    x += {"L": -1}.get(m, 0)
    y += {"U": 1, "D": -1, "R": 1}.get(m, 0)
    if abs(x) > 5 or abs(y) > 5:
        print("THE END")
print("Yours at last")
