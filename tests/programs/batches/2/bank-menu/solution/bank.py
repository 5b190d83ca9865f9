balance = 100
count = 0
while True:
    print("1) Deposit  2) Withdraw  3) Balance  4) Quit")
    choice = int(input("Choice: "))
    if choice in (1, 2):
        amount = int(input("Amount: "))
        if amount <= 0:
            print("Amount must be positive.")
        elif choice == 2 and amount + 2 > balance:
            print("Insufficient funds.")
        else:
            balance += amount if choice == 1 else -(amount + 2)
            count += 1
            print(f"New balance: ${balance}")
    elif choice == 3:
        print(f"Balance: ${balance}")
    elif choice == 4:
        print(f"Transactions: {count}")
        break
    else:
        print("Unknown choice.")
