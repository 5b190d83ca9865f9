import random

print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
axes = [random.choice("xy") for _ in range(n)]
signs = [random.choice([1, -1]) for _ in range(n)]
at = {"x": 0, "y": 0}
letters = {("x", 1): "R", ("x", -1): "L", ("y", 1): "U", ("y", -1): "D"}
for i in range(n):
    at[axes[i]] += signs[i]
    print("Step %d: %s [%d,%d]" % (i + 1, letters[axes[i], signs[i]], at["x"], at["y"]))
    size = sorted([abs(at["x"]), abs(at["y"])])
    if size in ([0, 7], [7, 7]):
        raise SystemExit("The mouse escaped over a bridge after %d steps." % (i + 1))
    if size[1] > 7:
        raise SystemExit("The mouse fell into the water after %d steps." % (i + 1))
print("The mouse is stuck on the island after %d steps." % n)
