import random
import sys
from collections import Counter

times = int(sys.argv[1])
if times < 1:
    print("You have to roll at least once!")
else:
    red = [random.randrange(1, 7) for _ in range(times)]
    blue = [random.randrange(1, 7) for _ in range(times)]
    seen = Counter(a + b for a, b in zip(red, blue))
    print("Dice results")
    print("------------")
    winner = 2
    for total in range(2, 13):
        print(f"{total:>2}: ({seen[total]}) {'*' * seen[total]}")
        if seen[total] > seen[winner]:
            winner = total
    print(f"The sum that came up most was {winner}.")
