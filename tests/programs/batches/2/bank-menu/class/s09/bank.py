balance = 100
history = []
choice = 0
while choice != 4:
    print("1) Deposit  2) Withdraw  3) Balance  4) Quit")
    choice = int(input("Choice: "))
    if choice in [1, 2]:
        amount = int(input("Amount: "))
        cost = amount + 2
        if not amount > 0:
            print("Amount must be positive.")
        elif choice == 1:
            balance += amount
            history.append(amount)
            print("New balance: ${}".format(balance))
        elif cost <= balance:
            balance -= cost
            history.append(-cost)
            print("New balance: ${}".format(balance))
        else:
            print("Insufficient funds.")
    elif choice == 3:
        print("Balance: ${}".format(balance))
    elif choice == 4:
        print("Transactions: {}".format(len(history)))
    else:
        Print("Unknown choice.")
