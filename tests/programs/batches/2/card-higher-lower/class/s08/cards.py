import random
value = {str(n): n for n in range(2, 11)}
value.update(J=11, Q=12, K=13, A=14)
left = list(value)

def deal():
    c = random.choice(left)
    left.remove(c)
    return c

top = deal()
print("First card: %s" % top)
results = []
for _ in range(5):
    nxt = deal()
    while (g := input("Higher or lower (h/l)? ")) not in {"h", "l"}:
        pass
    print("Next card: %s" % nxt)
    results.append((value[nxt] - value[top]) * (1 if g == "h" else -1) > 0)
    print("Correct!" if results[-1] else "Wrong!")
    top = nxt
print("You got %d out of 5." % sum(results))
