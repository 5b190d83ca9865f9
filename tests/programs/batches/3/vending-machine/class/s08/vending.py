print("Today's snacks")
print("1: Water, 65 cents\n2: Chips, 80 cents\n3: Candy, 105 cents")
menu = {1: 65, 2: 80, 3: 105}
while True:
    k = int(input("What would you like? "))
    if k in menu:
        break
    print("Not on the menu.")
owe = menu[k]
while owe > 0:
    print("Left to pay:", owe)
    coin = int(input("Coin please: "))
    if coin not in (5, 10, 25):
        print("I can't take that coin.")
    owe -= coin
print("Here is your change:", abs(owe))
