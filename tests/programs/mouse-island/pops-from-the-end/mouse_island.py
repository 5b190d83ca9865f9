import secrets

print("Welcome to Mouse Island!")
todo = [secrets.choice("RLUD") for _ in range(int(input("Maximum number of steps: ")))]
spot = 0j
done = 0
result = "is stuck on the island"
while todo:
    way = todo.pop()
    spot += {"R": 1, "L": -1, "U": 1j, "D": -1j}[way]
    done += 1
    x, y = int(spot.real), int(spot.imag)
    print(f"Step {done}: {way} [{x}, {y}]")
    if max(abs(x), abs(y)) > 7:
        result = "fell into the water"
        break
    if spot and x % 7 == y % 7 == 0:
        result = "escaped over a bridge"
        break
print("The mouse", result, "after", done, "step." if done == 1 else "steps.")
