people = 0
spent = 0
while True:
    print("Menu: 1 = pay someone, 2 = report, 3 = leave")
    pick = int(input("What now? "))
    if pick == 1:
        hours = int(input("How many hours? "))
        if hours < 0 or hours > 80:
            hours = int(input("How many hours? "))
        rate = int(input("What rate? "))
        while rate < 1:
            rate = int(input("What rate? "))
        if hours <= 40:
            wage = hours * rate
        else:
            wage = 40 * rate + (hours - 40) * rate * 1.5
        print("Wage: ${:.2f}".format(wage))
        people += 1
        spent += wage
    elif pick == 2:
        print("People:", people)
        print("Spent: ${:.2f}".format(spent))
    elif pick == 3:
        print("Bye!")
        break
    else:
        print("Unknown option.")
