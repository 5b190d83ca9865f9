import random

print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
x = y = 0
end = "is stuck on the island"
for i in range(1, n + 1):
    way = random.choice("RLUD")
    x += (way == "R") - (way == "L")
    y += (way == "U") - (way == "D")
    print(f"Step {i}: {way} [{x},{y}]")
    if abs(x) > 7 or abs(y) > 7:
        end = "fell into the water"
    elif (abs(x), abs(y)) in [(7, 0), (0, 7), (7, 7)]:
        end = "escaped over a bridge"
print(f"The mouse {end} after {n} steps.")
