def tri(x):
    return x * (x + 1) // 2

rows = int(input("Rows: "))
while rows not in range(1, 13):
    print("Rows must be 1 to 12.")
    rows = int(input("Rows: "))
for r in range(rows):
    print(*range(tri(r) + 1, tri(r + 1) + 1))
print(f"Total: {tri(tri(rows))}")
