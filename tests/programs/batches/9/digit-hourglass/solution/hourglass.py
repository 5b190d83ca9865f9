n = int(input("Size (1-9): "))
while n < 1 or n > 9:
    print("Out of range.")
    n = int(input("Size (1-9): "))

count = 0
for k in list(range(n, 0, -1)) + list(range(2, n + 1)):
    print(" " * (n - k) + str(k) * (2 * k - 1))
    count += 2 * k - 1
print("Digits drawn:", count)
