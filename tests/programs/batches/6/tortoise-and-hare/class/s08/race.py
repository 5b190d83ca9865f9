import random

GOAL = 20


def hare_step():
    r = random.randint(1, 100)
    if r <= 50:
        return 0
    return 2 if r <= 80 else 5


print("*** The Great Forest Race ***")
tortoise, hare, clock = 0, 0, 0
while True:
    clock += 1
    tortoise += random.randrange(1, 3)
    hare += hare_step()
    print()
    print("-- tick", clock, "--")
    print("Tortoise on square", tortoise)
    print("Hare on square", hare)
    if tortoise >= GOAL or hare >= GOAL:
        break

if tortoise >= GOAL and hare >= GOAL:
    print("They cross the line together!")
elif hare >= GOAL:
    print("Winner: hare")
else:
    print("Winner: tortoise")
