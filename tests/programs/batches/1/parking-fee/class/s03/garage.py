import math
print("Welcome to the City Garage")
t = int(input("How many minutes did you stay? "))
while t < 1 or t > 1440:
    print("That time is not possible, try again.")
    t = int(input("How many minutes did you stay? "))
if t > 30:
    cost = min(math.ceil(t / 60) * 2.5, 18.0)
    print("You owe", cost, "dollars")
    given = 0
    while given < cost:
        bill = int(input("Put in a coin or bill: "))
        if bill not in {1, 2, 5, 10, 20}:
            print("Sorry, the machine can't take that.")
        else:
            given = given + bill
            if given < cost:
                print(cost - given, "dollars left to pay")
    print("You get", given - cost, "dollars back")
else:
    print("Your stay is free!")
print("Drive safely")
