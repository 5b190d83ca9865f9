def number(label):
    ok = False
    while not ok:
        n = int(input(label + ": "))
        ok = n > 0
        if not ok:
            print("Must be positive.")
    return n

def save(month, paid, left):
    with open("schedule.txt", "w") as f:
        f.write("Month {}: paid {}, left {}\n".format(month, paid, left))

balance = number("Loan")
installment = number("Monthly payment")
month = 1
while balance > installment:
    balance -= installment
    save(month, installment, balance)
    month += 1
save(month, balance, 0)
print("Months needed:", month)
