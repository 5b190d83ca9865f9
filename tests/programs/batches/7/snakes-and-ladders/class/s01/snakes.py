import random

JUMPS = {3: 11, 8: 15, 13: 5, 18: 9}
pos = 0
count = 0
while pos < 20:
    cmd = ""
    while cmd not in ("r", "q"):
        cmd = input("Roll or quit (r/q)? ")
    if cmd == "q":
        print(f"You gave up on square {pos}.")
        break
    die = random.choice(range(1, 7))
    count += 1
    print(f"You rolled {die}.")
    target = pos + die
    if target > 20:
        print("Too far!")
    elif target in JUMPS:
        pos = JUMPS[target]
        print("Ladder!" if pos > target else "Snake!")
    else:
        pos = target
    print(f"You are on square {pos}.")
else:
    print(f"You won in {count} rolls.")
