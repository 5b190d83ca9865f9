price = 0
while price < 1:
    price = int(input("Price in cents: "))
paid = int(input("Paid in cents: "))
while paid < price:
    print("Not enough.")
    paid = int(input("Paid in cents: "))
if paid == price:
    print("No change.")
else:
    dollars = (paid - price) / 100
    print("Change: $" + format(dollars, ".2f"))
    left = int(dollars * 100)
    q = left // 25
    d = left % 25 // 10
    n = left % 25 % 10 // 5
    p = left % 5
    if q > 0:
        print("Quarters:", q)
    if d > 0:
        print("Dimes:", d)
    if n > 0:
        print("Nickels:", n)
    if p > 0:
        print("Pennies:", p)
    print("Total coins:", q + d + n + p)
