import random

pos = {"tortoise": 0, "hare": 0}
tick = 0
while max(pos.values()) < 20:
    tick += 1
    pos["hare"] += random.choices([0, 2, 5], weights=[50, 30, 20])[0]
    pos["tortoise"] += random.choice([1, 2])
    print(f"Tick {tick}: tortoise {pos['tortoise']}, hare {pos['hare']}")

home = [name for name in pos if pos[name] >= 20]
if len(home) == 2:
    print("It's a tie!")
else:
    print(f"The {home[0]} wins!")
