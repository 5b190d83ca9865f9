print("Welcome to the wages office")
slips = []
while True:
    print("[1] New payslip")
    print("[2] Summary")
    print("[3] Exit")
    option = int(input("Select an option: "))
    if option == 3:
        break
    if option == 1:
        h = int(input("Hours worked this week? "))
        while h not in range(81):
            print("That is not a possible week.")
            h = int(input("Hours worked this week? "))
        r = int(input("Dollars per hour? "))
        while r <= 0:
            print("The rate must be positive.")
            r = int(input("Dollars per hour? "))
        slips.append(h * r + max(0, h - 40) * r / 2)
        print(f"This worker earns ${slips[-1]:.2f}")
    elif option == 2:
        print(f"Payslips written: {len(slips)}")
        print(f"Wage bill: ${sum(slips):.2f}")
    else:
        print("That is not on the menu.")
print("See you next week!")
