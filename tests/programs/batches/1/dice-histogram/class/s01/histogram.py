import random
import sys
n = int(sys.argv[1])
if n < 1:
    print("Need at least one roll.")
else:
    tally = [0] * 13
    for i in range(n):
        tally[random.randint(2, 12)] += 1
    for s in range(2, 13):
        print(f"{s}: ({tally[s]}) " + "*" * tally[s])
    print("Most common:", tally.index(max(tally)))
