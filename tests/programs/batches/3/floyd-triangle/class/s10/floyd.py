while True:
    n = int(input("Rows: "))
    if 1 <= n <= 12:
        break
    print("Rows must be 1 to 12.")
k = 0
total = 0
for i in range(n):
    for j in range(i + 1):
        k += 1
        total += k
        print(k, end=" ")
    print()
print("Total:", total)
