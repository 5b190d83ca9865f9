import random
import sys

PAIRS = [(a, b) for a in range(1, 7) for b in range(1, 7)]
n = int(sys.argv[1])
if n < 1:
    print("Need at least one roll.")
else:
    stars = {s: "" for s in range(2, 13)}
    for _ in range(n):
        a, b = random.choice(PAIRS)
        stars[a + b] += "*"
    longest = max(stars.values(), key=len)
    for s in stars:
        print(f"{s}: ({len(stars[s])}) {stars[s]}")
    print("Most common:", min(s for s in stars if stars[s] == longest))
