import random


def directions():
    while True:
        byte = random.randrange(256)
        for _ in range(4):
            yield "RLUD"[byte % 4]
            byte //= 4


print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
x = y = step = 0
end = "is stuck on the island"
for step, way in zip(range(1, n + 1), directions()):
    x += (way == "R") - (way == "L")
    y += (way == "U") - (way == "D")
    print(f"Step {step}: {way} [{x},{y}]")
    if abs(x) > 7 or abs(y) > 7:
        end = "fell into the water"
        break
    if (abs(x), abs(y)) in [(0, 7), (7, 0), (7, 7)]:
        end = "escaped over a bridge"
        break
print(f"The mouse {end} after {step} steps.")
