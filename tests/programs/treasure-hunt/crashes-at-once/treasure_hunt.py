import random

cx, cy = random.randint(-4, 4), random.randint(-4, 4)
print("Welcome to treasure hunt!")
print("Treasure coordinates randomly generated...")
print("Manhattan distance to chest: " + (abs(cx) + abs(cy)))
key = input("Enter direction (U, D, L, R): ")
