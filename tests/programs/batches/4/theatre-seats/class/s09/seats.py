COST = {1: 12.0, 2: 10.0, 3: 8.0}
chart = {(r, s): "." for r in COST for s in range(1, 5)}

def book():
    place = (int(input("Row number: ")), int(input("Seat number: ")))
    if place not in chart:
        print("Invalid seat!")
        return 0
    if chart[place] != ".":
        print("Seat is occupied!")
        return 0
    chart[place] = "X"
    print(f"Reserved. Price: ${COST[place[0]]:.2f}")
    return COST[place[0]]

def show():
    print("Seating chart")
    for r in COST:
        print(" ".join(chart[r, s] for s in range(1, 5)))

income = 0
while (n := int(input("1) Book 2) Map 3) Quit\n> "))) != 3:
    if n == 1:
        income += book()
    elif n == 2:
        show()
    else:
        print("Invalid option!")
print(f"Income: ${income:.2f}")
print("Enjoy the show!")
