price = int(input("Item price: "))
while price < 1:
    price = int(input("Item price: "))
money = int(input("Money given: "))
while money < price:
    print("Insufficient funds")
    money = int(input("Money given: "))
back = money - price
if back == 0:
    print("Nothing is owed")
else:
    print("Owed: $%.2f" % (back / 100))
    quarters = dimes = nickels = 0
    while back >= 25:
        back -= 25
        quarters += 1
    while back > 10:
        back -= 10
        dimes += 1
    while back >= 5:
        back -= 5
        nickels += 1
    if quarters:
        print("Quarters x", quarters)
    if dimes:
        print("Dimes x", dimes)
    if nickels:
        print("Nickels x", nickels)
    if back:
        print("Pennies x", back)
    print("Number of coins:", quarters + dimes + nickels + back)
