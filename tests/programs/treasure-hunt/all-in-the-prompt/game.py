import random

tx = random.randint(-4, 4)
ty = random.randint(-4, 4)
px = py = n = 0
while True:
    n += 1
    far = abs(tx - px) + abs(ty - py)
    c = input(f"Step {n}: you are at [{px}, {py}], {far} from the chest. Move: ")
    if c == "U":
        py += 1
    if c == "D":
        py -= 1
    if c == "R":
        px += 1
    if c == "L":
        px -= 1
    if px == tx and py == ty:
        print("YOU WIN in", n, "moves")
        break
    if px > 5 or py > 5 or px < -5 or py < -5:
        print("GAME OVER")
        break
