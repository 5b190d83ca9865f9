pays = []
while True:
    print("1) Pay a worker  2) Show totals  3) Quit")
    c = int(input("Choice: "))
    if c == 1:
        hours = -1
        while not 0 <= hours <= 80:
            hours = int(input("Hours: "))
        rate = 0
        while rate < 1:
            rate = int(input("Hourly rate: "))
        extra = max(hours - 40, 0)
        pay = (hours - extra) * rate + extra * rate * 1.5
        pays.append(pay)
        total = sum(pays)
        print(f"Pay: ${pay:.2f}")
    elif c == 2:
        print(f"Workers paid: {len(pays)}")
        print(f"Total paid: ${total:.2f}")
    elif c == 3:
        print("Goodbye.")
        break
    else:
        print("No such choice.")
