import random
import sys

random.seed(42)
count = int(sys.argv[1])
if count > 0:
    bins = dict.fromkeys(range(2, 13), 0)
    for _ in range(count):
        first = random.randint(1, 6)
        second = random.randint(1, 6)
        bins[first + second] += 1
    for value, hits in bins.items():
        print(f"{value}: ({hits})", "*" * hits)
    print("Top sum is", max(bins, key=bins.get))
else:
    print("The number of rolls must be positive")
