import random

cx, cy = random.randint(-4, 4), random.randint(-4, 4)
x = y = 0
print("Welcome!")
while True:
    far = abs(cx - x) + abs(cy - y)
    if abs(x) == 5 or abs(y) == 5:
        print("Careful, one more step outside and you lose")
    print("So close! Just 1 step to go" if far == 1 else f"{far} steps to go")
    key = input("Direction: ")
    x += {"R": 1, "L": -1}.get(key, 0)
    y += {"U": 1, "D": -1}.get(key, 0)
    if x == cx and y == cy:
        print("Winner!")
        break
    if abs(x) > 5 or abs(y) > 5:
        print("You died.")
        break
