import random, sys

def roll():
    return random.randint(1, 6) + random.randint(1, 6)

n = int(sys.argv[1])
if n < 1:
    print("Need at least one roll.")
    exit()
d = {}
for k in range(n):
    r = roll()
    d[r] = d.get(r, 0) + 1
for key in sorted(d):
    print(str(key) + ": (" + str(d[key]) + ") " + "*" * d[key])
print("Most common: " + str(max(sorted(d), key=d.get)))
