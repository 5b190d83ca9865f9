import random

print("Your lemonade stand is open!")
wallet = 10
day = 1
while day <= 4:
    print("-- Day", day, "-- wallet:", wallet, "dollars")
    while True:
        cups = int(input("Cups to make today: "))
        if cups >= 0 and cups < wallet:
            break
        print("Sorry, pick another amount.")
    wallet -= cups
    weather, buyers = random.choice([("sunny", 12), ("cloudy", 6), ("rainy", 2)])
    if buyers > cups:
        buyers = cups
    wallet += buyers * 2
    print("The day was", weather, "and you sold", buyers)
    day += 1
print("Final wallet:", wallet, "dollars")
if wallet > 10:
    print("That's a profit!")
elif wallet == 10:
    print("You are right where you started.")
else:
    print("That's a loss.")
