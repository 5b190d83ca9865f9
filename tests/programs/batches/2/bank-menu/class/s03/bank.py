bal = 100
n = 0
while True:
    print("1) Deposit  2) Withdraw  3) Balance  4) Quit")
    c = int(input("Choice: "))
    if c == 4:
        break
    if c == 3:
        print("Balance: $" + str(bal))
    elif c == 1 or c == 2:
        a = int(input("Amount: "))
        if a <= 0:
            print("Amount must be positive.")
            continue
        if c == 1:
            bal = bal + a
        elif a <= bal:
            bal = bal - a - 2
        else:
            print("Insufficient funds.")
            continue
        n = n + 1
        print("New balance: $" + str(bal))
    else:
        print("Unknown choice.")
print("Transactions: " + str(n))
