print("1. Water 65 cents")
print("2. Chips 80 cents")
print("3. Candy 105 cents")
ok = False
while not ok:
    item = int(input("Choice: "))
    ok = item in [1, 2, 3]
    if not ok:
        print("No such item.")
amount = [0, 65, 80, 105][item]
while amount > 0:
    print("Amount due: " + str(amount))
    put = int(input("Insert coin: "))
    if put == 25 or put == 10 or put == 5:
        amount = amount - put
    else:
        print("Coin rejected.")
if amount < 0:
    print("Change: " + str(amount * -1))
