import random

print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
x = y = i = 0
end = "is stuck on the island"
while i < n and "stuck" in end:
    way = random.choice("RLUD")
    if way == "R":
        x =+ 1
    if way == "L":
        x =- 1
    if way == "U":
        y =+ 1
    if way == "D":
        y =- 1
    i += 1
    print(f"Step {i}: {way} [{x},{y}]")
    if abs(x) > 7 or abs(y) > 7:
        end = "fell into the water"
    elif (abs(x), abs(y)) in [(7, 0), (0, 7), (7, 7)]:
        end = "escaped over a bridge"
print(f"The mouse {end} after {i} steps.")
