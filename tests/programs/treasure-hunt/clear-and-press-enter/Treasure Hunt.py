import os
import random
import time

os.system("cls" if os.name == "nt" else "clear")
print("Welcome to treasure hunt!")
time.sleep(2)
cx, cy = random.choices(range(-4, 5), k=2)
print("Treasure coordinates randomly generated...")
x = y = 0
while (x, y) != (cx, cy) and abs(x) < 6 and abs(y) < 6:
    print("Manhattan distance to chest:", abs(cx - x) + abs(cy - y))
    match input("Enter direction (U, D, L, R): ").upper():
        case "U":
            y += 1
        case "D":
            y -= 1
        case "L":
            x -= 1
        case "R":
            x += 1
    time.sleep(0.5)
print("Treasure found!" if (x, y) == (cx, cy) else "You reached the end of the cave... you lost!")
input("Press Enter to leave the cave...")
os.system("pause")
