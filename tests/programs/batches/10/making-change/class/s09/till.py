price = int(input("Price in cents: "))
while price <= 0:
    price = int(input("Price in cents: "))
change = int(input("Paid in cents: ")) - price
while change < 0:
    print("Not enough.")
    change = int(input("Paid in cents: ")) - price
if change == 0:
    print("No change.")
else:
    print(f"Change: ${change / 100:.2f}")
    total = 0
    if change >= 25:
        print("Quarters: " + str(change // 25))
        total += change // 25
        change = change % 25
    if change >= 10:
        print("Dimes: " + str(change // 10))
        total += change // 10
        change = change % 10
    if change >= 5:
        print("Nickels: " + (change // 5))
        total += change // 5
        change = change % 5
    if change >= 1:
        print("Pennies: " + str(change))
        total += change
    print("Total coins: " + str(total))
