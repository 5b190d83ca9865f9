sold = set()
while True:
    print("1) Book 2) Map 3) Quit")
    op = int(input("Option: "))
    if op == 1:
        r = int(input("Row: "))
        s = int(input("Seat: "))
        if r not in (1, 2, 3) or s not in (1, 2, 3, 4):
            print("No such seat.")
        elif (r, s) in sold:
            print("Already taken.")
        else:
            sold.add((r, s))
            print(f"Booked for ${14 - 2 * r}")
    elif op == 2:
        for r in range(1, 4):
            print(*["X" if (r, s) in sold else "." for s in range(1, 5)])
    elif op == 3:
        print(f"Total sales: ${sum(14 - 2 * r for r, s in sold)}")
        break
    else:
        print("Unknown option.")
