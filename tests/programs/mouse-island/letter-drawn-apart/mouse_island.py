import random

print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
x = y = i = 0
end = "is stuck on the island"
while i < n and "stuck" in end:
    x, y = random.choice([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)])
    i += 1
    print(f"Step {i}: {random.choice('RLUD')} [{x},{y}]")
    if abs(x) > 7 or abs(y) > 7:
        end = "fell into the water"
    elif (abs(x), abs(y)) in [(7, 0), (0, 7), (7, 7)]:
        end = "escaped over a bridge"
print(f"The mouse {end} after {i} steps.")
