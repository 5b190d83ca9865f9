import random

print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
x = y = i = 0
end = ""
while not end:
    if i < n:
        way = random.choice("RLUD")
        x += (way == "R") - (way == "L")
        y += (way == "U") - (way == "D")
        i += 1
        print(f"Step {i}: {way} [{x},{y}]")
    if abs(x) > 7 or abs(y) > 7:
        end = "fell into the water"
    elif (abs(x), abs(y)) in [(7, 0), (0, 7), (7, 7)]:
        end = "escaped over a bridge"
print(f"The mouse {end} after {i} steps.")
