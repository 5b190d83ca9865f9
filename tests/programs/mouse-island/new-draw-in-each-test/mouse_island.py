from random import randint

print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
x = y = i = 0
end = "is stuck on the island"
while i < n and "stuck" in end:
    if randint(0, 3) == 0:
        x, way = x + 1, "R"
    elif randint(0, 3) == 1:
        x, way = x - 1, "L"
    elif randint(0, 3) == 2:
        y, way = y + 1, "U"
    else:
        y, way = y - 1, "D"
    i += 1
    print(f"Step {i}: {way} [{x},{y}]")
    if abs(x) > 7 or abs(y) > 7:
        end = "fell into the water"
    elif (abs(x), abs(y)) in [(7, 0), (0, 7), (7, 7)]:
        end = "escaped over a bridge"
print(f"The mouse {end} after {i} steps.")
