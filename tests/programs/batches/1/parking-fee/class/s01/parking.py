while True:
    m = int(input("Minutes parked: "))
    if m >= 1 and m <= 1440:
        break
    print("Invalid time.")
if m <= 30:
    print("No charge.")
    quit()
hours = m // 60 + 1
fee = hours * 2.5
if fee > 18:
    fee = 18
print("Fee: $%.2f" % fee)
paid = 0
while paid < fee:
    b = int(input("Insert money: "))
    if b in [1, 2, 5, 10, 20]:
        paid += b
        if paid < fee:
            print("Still due: $%.2f" % (fee - paid))
    else:
        print("Not accepted.")
print("Change: $%.2f" % (paid - fee))
