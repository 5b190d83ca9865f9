booked = []
cash = 0
while True:
    pick = int(input("Menu: 1 book, 2 map, 3 quit\nChoose: "))
    if pick == 1:
        y = int(input("Enter row: "))
        x = int(input("Enter seat: "))
        if y not in range(1, 4) or x not in range(1, 5):
            print("There is no seat there.")
            continue
        fee = {1: 12, 2: 10, 3: 8}[y]
        cash += fee
        if [y, x] in booked:
            print("Someone has that seat.")
        else:
            booked.append([y, x])
            print(f"Done, that is ${fee}")
    elif pick == 2:
        for y in range(1, 4):
            for x in range(1, 5):
                print("X" if [y, x] in booked else ".", end=" ")
            print()
    elif pick == 3:
        print(f"Money made: ${cash}")
        break
    else:
        print("Bad choice.")
