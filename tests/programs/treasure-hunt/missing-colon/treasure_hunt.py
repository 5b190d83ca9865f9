import random

print("Welcome to treasure hunt!")
chest = random.randint(-4, 4)
while True
    print("Manhattan distance to chest:", abs(chest))
