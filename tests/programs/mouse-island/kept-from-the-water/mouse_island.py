import random

print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
x = y = i = 0
end = "is stuck on the island"
while i < n and "stuck" in end:
    way = random.choice("RLUD")
    x = max(-7, min(7, x + (way == "R") - (way == "L")))
    y = max(-7, min(7, y + (way == "U") - (way == "D")))
    i += 1
    print(f"Step {i}: {way} [{x},{y}]")
    if (abs(x), abs(y)) in [(7, 0), (0, 7), (7, 7)]:
        end = "escaped over a bridge"
print(f"The mouse {end} after {i} steps.")
