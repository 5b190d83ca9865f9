import random

print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
bag = list("RLUD" * 5)
route = []
for _ in range(min(n, 2000)):
    random.shuffle(bag)
    route.append(bag[0])
x = y = i = 0
end = "is stuck on the island"
while i < n and "stuck" in end:
    way = route[i % len(route)]
    x += (way == "R") - (way == "L")
    y += (way == "U") - (way == "D")
    i += 1
    print(f"Step {i}: {way} [{x},{y}]")
    if abs(x) > 7 or abs(y) > 7:
        end = "fell into the water"
    elif (abs(x), abs(y)) in [(7, 0), (0, 7), (7, 7)]:
        end = "escaped over a bridge"
print(f"The mouse {end} after {i} steps.")
