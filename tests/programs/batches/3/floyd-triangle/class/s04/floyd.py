r = int(input("Rows: "))
while r not in range(1, 12):
    print("Rows must be 1 to 12.")
    r = int(input("Rows: "))
start = 1
for i in range(1, r + 1):
    print(" ".join(str(x) for x in range(start, start + i)))
    start += i
print("Total:", sum(range(start)))
