again = "y"
while again == "y":
    n = int(input("Size (1-9): "))
    if n < 1 or n > 9:
        print("Out of range.")
        continue
    lower = [" " * (n - k) + f"{k}" * (k + k - 1) for k in range(1, n + 1)]
    rows = lower[:0:-1] + lower
    print("\n".join(rows))
    print("Digits drawn:", sum(len(r.strip()) for r in rows))
    again = input("Draw another (y/n)? ")
