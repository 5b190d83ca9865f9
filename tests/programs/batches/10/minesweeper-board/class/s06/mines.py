import random

while True:
    n = int(input("Board size (3-8): "))
    if n >= 3 and n <= 8:
        break
last = n * n - 1
while True:
    m = int(input("Mines: "))
    if m >= 1 and m <= last:
        break

places = random.sample(range(last), m)
for r in range(n):
    out = []
    for c in range(n):
        if r * n + c in places:
            out.append("*")
            continue
        k = 0
        for p in places:
            if abs(p // n - r) < 2 and abs(p % n - c) < 2:
                k += 1
        out.append(str(k))
    print(" ".join(out))
