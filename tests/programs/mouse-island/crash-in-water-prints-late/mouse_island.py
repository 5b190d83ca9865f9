import random

kinds = {(x, y): "bridge" if x % 7 == y % 7 == 0 and (x or y) else "land" for x in range(-7, 8) for y in range(-7, 8)}
print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
x = y = 0
lines = []
while len(lines) < n and kinds[x, y] == "land":
    way = random.choice("RLUD")
    x += (way == "R") - (way == "L")
    y += (way == "U") - (way == "D")
    lines.append(f"Step {len(lines) + 1}: {way} [{x},{y}]")
end = "escaped over a bridge" if kinds[x, y] == "bridge" else "is stuck on the island"
print(*lines, f"The mouse {end} after {len(lines)} steps.", sep="\n")
