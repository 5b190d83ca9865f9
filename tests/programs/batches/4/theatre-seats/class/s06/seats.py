rows = ["....", "....", "...."]
running = True
while running:
    print("1) Book 2) Map 3) Quit")
    match int(input("Option: ")):
        case 1:
            a = int(input("Row: "))
            b = int(input("Seat: "))
            if a < 1 or b < 1 or a > 3 or b > 4:
                print("No such seat.")
            elif rows[a - 1][b - 1] == ".":
                rows[a - 1] = rows[a - 1][:b - 1] + "X" + rows[a - 1][b:]
                print("Booked for $" + ("12", "10", "8")[a - 1])
            else:
                print("Already taken.")
        case 2:
            print("\n".join(" ".join(x) for x in rows))
        case 3:
            running = False
        case _:
            print("Unknown option.")
print("Total sales: $" + str(rows[0].count("X") * 12 + rows[1].count("X") * 10 + rows[2].count("X") * 8))
