PRICES = {1: 65, 2: 80, 3: 105}
print("1. Water 65 cents")
print("2. Chips 80 cents")
print("3. Candy 105 cents")
choice = int(input("Choice: "))
while choice not in PRICES:
    print("No such item.")
    choice = int(input("Choice: "))
due = PRICES[choice]
while due > 0:
    print("Amount due:", due)
    coin = int(input("Insert coin: "))
    if coin in (5, 10, 25):
        due -= coin
    else:
        print("Coin rejected.")
print("Change:", -due)
