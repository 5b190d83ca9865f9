import math


def get(question, allowed):
    number = int(input(question))
    if number in allowed:
        return number
    print("Out of range.")
    return get(question, allowed)


n = get("Squares per side (2-8): ", range(2, 9))
size = get("Square size (1-4): ", range(1, 5))
a, b = "#", "."
for row in range(n):
    for line in range(size):
        print("".join((b if col % 2 else a) * size for col in range(n)))
    a, b = b, a
print(f"Dark squares: {math.ceil(n ** 2 / 2)}")
