def reserve(hall):
    r = int(input("Row: ")) - 1
    c = int(input("Seat: ")) - 1
    if min(r, c) < 0 or r >= len(hall) or c >= len(hall):
        print("No such seat.")
    elif hall[r][c]:
        print("Already taken.")
    else:
        hall[r][c] = (12, 10, 8)[r]
        print("Booked for ${}".format(hall[r][c]))

hall = [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]
while True:
    print("1) Book 2) Map 3) Quit")
    what = int(input("Option: "))
    if what == 1:
        reserve(hall)
    elif what == 2:
        for row in hall:
            print(" ".join("X" if v else "." for v in row))
    elif what == 3:
        print("Total sales: ${}".format(sum(map(sum, hall))))
        break
    else:
        print("Unknown option.")
