FEE = 2

def main():
    balance, transactions = 100, 0
    running = True
    while running:
        print("1) Deposit  2) Withdraw  3) Balance  4) Quit")
        match int(input("Choice: ")):
            case 1:
                amt = int(input("Amount: "))
                if amt > 0:
                    balance += amt
                    transactions += 1
                    print(f"New balance: ${balance}")
                else:
                    print("Amount must be positive.")
            case 2:
                amt = int(input("Amount: "))
                if amt <= 0:
                    print("Amount must be positive.")
                elif amt + FEE < balance:
                    balance -= amt + FEE
                    transactions += 1
                    print(f"New balance: ${balance}")
                else:
                    print("Insufficient funds.")
            case 3:
                print(f"Balance: ${balance}")
            case 4:
                running = False
            case _:
                print("Unknown choice.")
    print(f"Transactions: {transactions}")

main()
