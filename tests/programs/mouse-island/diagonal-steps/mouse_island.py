import random

n = int(input("Steps: "))
x = y = i = 0
end = "is trapped"
while i < n and end == "is trapped":
    x += random.randint(-1, 1)
    y += random.randint(-1, 1)
    i += 1
    print(f"{i}: ({x}, {y})")
    if abs(x) > 7 or abs(y) > 7:
        end = "drowned"
    elif (abs(x), abs(y)) in [(7, 0), (0, 7), (7, 7)]:
        end = "escaped"
print(f"The mouse {end}.")
