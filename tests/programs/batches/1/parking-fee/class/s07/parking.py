import math
mins = int(input("Minutes parked: "))
if mins < 1 or mins > 1440:
    print("Invalid time.")
    mins = int(input("Minutes parked: "))
if mins <= 30:
    print("No charge.")
else:
    fee = min(18, math.ceil(mins / 60) * 2.50)
    print("Fee: $" + format(fee, ".2f"))
    while fee > 0:
        coin = int(input("Insert money: "))
        if coin == 1 or coin == 2 or coin == 5 or coin == 10 or coin == 20:
            fee = fee - coin
            if fee > 0:
                print("Still due: $" + format(fee, ".2f"))
        else:
            print("Not accepted.")
    print("Change: $" + format(abs(fee), ".2f"))
