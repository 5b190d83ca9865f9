grid = [["."] * 4] * 3
total = 0
while True:
    print("1) Book 2) Map 3) Quit")
    o = int(input("Option: "))
    if o == 3:
        break
    elif o == 2:
        for line in grid:
            print(*line)
    elif o == 1:
        row = int(input("Row: "))
        seat = int(input("Seat: "))
        if 1 <= row <= 3 and 1 <= seat <= 4:
            if grid[row - 1][seat - 1] == "X":
                print("Already taken.")
            else:
                grid[row - 1][seat - 1] = "X"
                total += 14 - row * 2
                print("Booked for $%d" % (14 - row * 2))
        else:
            print("No such seat.")
    else:
        print("Unknown option.")
print("Total sales: $%d" % total)
