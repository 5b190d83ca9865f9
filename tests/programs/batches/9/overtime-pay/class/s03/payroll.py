def dollars(cents):
    return "$%d.%02d" % divmod(cents, 100)


def ask(prompt, good):
    while True:
        n = int(input(prompt))
        if good(n):
            return n


workers = cents = 0
choice = None
while choice != 3:
    print("1) Pay a worker  2) Show totals  3) Quit")
    choice = int(input("Choice: "))
    if choice == 1:
        hours = ask("Hours: ", lambda n: 0 <= n <= 80)
        rate = ask("Hourly rate: ", lambda n: n >= 1)
        pay = 0
        for hour in range(1, hours + 1):
            pay += rate * (100 if hour <= 40 else 150)
        print("Pay:", dollars(pay))
        workers += 1
        cents += pay
    elif choice == 2:
        print("Workers paid:", workers)
        print("Total paid:", dollars(cents))
    elif choice == 3:
        print("Goodbye.")
    else:
        print("No such choice.")
