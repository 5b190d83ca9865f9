import random
import sys

money = int(sys.argv[1])
target = int(sys.argv[2])
print(f"Starting with ${money}, hoping for ${target}.")
n = 0
while money not in (0, target):
    n += 1
    if random.choice(["heads", "tails"]) == "heads":
        money += 1
        print(f"Round {n} - a win! You now have ${money}.")
    else:
        money -= 1
        print(f"Round {n} - a loss. You now have ${money}.")
if money == 0:
    print(f"You ran out of money. It took {n} rounds.")
else:
    print(f"You hit your target! It took {n} rounds.")
