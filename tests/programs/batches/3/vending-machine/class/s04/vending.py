prices = [65, 80, 105]
print("1. Water 65 cents\n2. Chips 80 cents\n3. Candy 105 cents")
x = int(input("Choice: "))
while x < 0 or x > 3:
    print("No such item.")
    x = int(input("Choice: "))
total = 0
while total < prices[x - 1]:
    print("Amount due:", prices[x - 1] - total)
    y = int(input("Insert coin: "))
    if y in [5, 10, 25]:
        total += y
    else:
        print("Coin rejected.")
print("Change:", total - prices[x - 1])
