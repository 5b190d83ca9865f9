import random

from pyfiglet import figlet_format

print(figlet_format("Welcome to treasure hunt!"))
cx, cy = random.randint(-4, 4), random.randint(-4, 4)
print("Manhattan distance to chest:", abs(cx) + abs(cy))
input("Enter direction (U, D, L, R): ")
