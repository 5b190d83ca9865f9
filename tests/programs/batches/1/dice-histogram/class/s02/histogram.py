import sys
from random import randint

n = int(sys.argv[1])
if n <= 0:
    print("Need at least one roll.")
    sys.exit()
sums = [randint(1, 6) + randint(1, 6) for _ in range(n)]
for s in range(2, 13):
    print("{}: ({}) {}".format(s, sums.count(s), "*" * sums.count(s)))
print("Most common:", max(range(2, 13), key=sums.count))
