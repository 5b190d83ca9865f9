n = 0
while n < 2 or n > 8:
    n = int(input("Squares per side (2-8): "))
    if n < 2 or n > 8:
        print("Out of range.")
size = 0
while size < 1 or size > 4:
    size = int(input("Square size (1-4): "))

dark = 0
for r in range(n):
    cells = []
    for c in range(n):
        if (r + c) % 2 == 1:
            cells.append("." * size)
        else:
            cells.append("#" * size)
            dark = dark + 1
    for t in range(size):
        print("".join(cells))
print("Dark squares: " + str(dark))
