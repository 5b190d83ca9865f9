import math
amount = int(input("Amount borrowed: $"))
while amount < 1:
    print("That has to be more than nothing.")
    amount = int(input("Amount borrowed: $"))
monthly = int(input("Payment per month: $"))
while monthly < 1:
    print("That has to be more than nothing.")
    monthly = int(input("Payment per month: $"))
months = math.ceil(amount / monthly)
with open("schedule.txt", "w") as report:
    for m in range(1, months + 1):
        pay = monthly if m < months else amount
        amount -= pay
        report.write("Month %d - payment $%d - balance $%d\n" % (m, pay, amount))
print("Number of payments:", months)
print("Bye!")
