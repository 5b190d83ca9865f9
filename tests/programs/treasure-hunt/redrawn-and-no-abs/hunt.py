import random

print("Welcome!")
x = 0
y = 0
while True:
    gx = random.randint(-4, 4)
    gy = random.randint(-4, 4)
    print("distance:", gx - x + gy - y)
    m = input("direction: ")
    x += {"R": 1, "L": -1}.get(m, 0)
    y += {"U": 1, "D": -1}.get(m, 0)
    if x == gx and y == gy:
        print("you win")
        break
    if x > 5 or y > 5 or y < -5:
        print("you lose")
        break
