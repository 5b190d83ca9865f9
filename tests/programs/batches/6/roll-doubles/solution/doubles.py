import random

rolls = 0
while True:
    a = random.randint(1, 6)
    b = random.randint(1, 6)
    rolls += 1
    print(f"You rolled {a} and {b}")
    if a == b:
        break
print(f"Doubles! Number of rolls: {rolls}")
