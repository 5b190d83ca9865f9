import random

print("Let's go for doubles.")
n = 0
matched = False
while not matched:
    left = random.randrange(1, 6)
    right = random.randrange(1, 6)
    n = n + 1
    print("Dice:", left, right)
    matched = left == right
print("Got a pair after", n, "throws")
