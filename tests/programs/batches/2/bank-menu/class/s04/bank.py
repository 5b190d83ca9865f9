ledger = [100]

def post(change):
    if sum(ledger) + change < 0:
        print("Insufficient funds.")
    else:
        ledger.append(change)
        print("New balance: $%d" % sum(ledger))

def menu():
    print("1) Deposit  2) Withdraw  3) Balance  4) Quit")
    return int(input("Choice: "))

for choice in iter(menu, 4):
    if choice == 3:
        print("Balance: $%d" % sum(ledger))
    elif choice not in (1, 2):
        print("Unknown choice.")
    elif (amount := int(input("Amount: "))) < 1:
        print("Amount must be positive.")
    elif choice == 1:
        post(amount)
    else:
        post(-amount - 2)
print("Transactions:", len(ledger) - 1)
