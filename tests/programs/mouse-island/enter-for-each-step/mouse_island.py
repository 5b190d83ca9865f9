import random

n = int(input("How far? "))
x = y = i = 0
end = "gave up"
while i < n and end == "gave up":
    input("Press Enter for the next step")
    way = random.choice(["right", "left", "up", "down"])
    x += (way == "right") - (way == "left")
    y += (way == "up") - (way == "down")
    i += 1
    print(i, way, (x, y))
    if abs(x) > 7 or abs(y) > 7:
        end = "got wet"
    elif (abs(x), abs(y)) in [(7, 0), (0, 7), (7, 7)]:
        end = "went home"
print("It", end)
