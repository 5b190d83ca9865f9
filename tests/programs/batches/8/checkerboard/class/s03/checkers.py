while True:
    n = int(input("Squares per side (2-8): "))
    if n >= 2 and n <= 8:
        break
    print("Out of range.")
while True:
    s = int(input("Square size (1-4): "))
    if s >= 1 and s <= 4:
        break
    print("Out of range.")

for i in range(n):
    for k in range(s):
        for j in range(n):
            if i % 2 == j % 2:
                print("#" * s, end="")
            else:
                print("." * s, end="")
        print()
print("Dark squares:", n * n // 2)
