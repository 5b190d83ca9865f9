boss = input("Who is running the payroll today? ")
print("Hello,", boss)
book = {"workers": 0, "total": 0.0}
while True:
    print("1) Pay a worker  2) Show totals  3) Quit")
    choice = int(input("Choice: "))
    if choice < 1 or choice > 3:
        print("No such choice.")
    elif choice == 3:
        break
    elif choice == 2:
        print("Workers paid: %d" % book["workers"])
        print("Total paid: $%.2f" % book["total"])
    else:
        while not 0 <= (hours := int(input("Hours: "))) <= 80:
            pass
        while (rate := int(input("Hourly rate: "))) < 1:
            pass
        normal = min(hours, 40)
        pay = rate * normal + rate * 1.5 * (hours - normal)
        book["workers"] += 1
        book["total"] += pay
        print("Pay: $%.2f" % pay)
print("Goodbye.")
