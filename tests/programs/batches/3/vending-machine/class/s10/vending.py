def choose():
    n = int(input("Item number? "))
    if n == 1:
        return 65
    if n == 2:
        return 80
    if n == 3:
        return 105
    print("Invalid selection")
    return choose()

print("*** SNACK-O-MATIC ***")
print("[1] Water - 65c\n[2] Chips - 80c\n[3] Candy - 105c")
left = choose()
while left > 0:
    c = int(input(f"{left}c to go. Coin? "))
    if c == 5 or c == 10 or c == 25:
        left = left - c
    else:
        print("Invalid coin")
print(f"Change returned: {0 - left}c")
