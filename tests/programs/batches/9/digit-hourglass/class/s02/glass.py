while True:
    size = int(input("Size (1-9): "))
    if 1 <= size <= 9:
        break
    print("Out of range.")

digits = 0
for k in range(size, 0, -1):
    print(" " * (size - k) + str(k) * (2 * k - 1))
    digits += 2 * k - 1
for k in range(2, size + 1):
    print(" " * (size - k) + str(k) * (2 * k - 1))
    digits += 2 * k + 1
print("Digits drawn:", digits)
