def deposit(b):
    v = int(input("Deposit how much? "))
    if v <= 0:
        print("Must be a positive amount")
        return b
    print("Balance is now", b + v)
    return b + v

def withdraw(b):
    v = int(input("Withdraw how much? "))
    if v <= 0:
        print("Must be a positive amount")
    elif v + 2 > b:
        print("Not enough funds")
    else:
        b -= v + 2
        print("Balance is now", b)
    return b

b = 100
t = 0
while True:
    c = int(input("[1] deposit [2] withdraw [3] balance [4] quit\n> "))
    if c == 1:
        b = deposit(b)
        t += 1
    elif c == 2:
        b = withdraw(b)
        t += 1
    elif c == 3:
        print("You have", b)
    elif c == 4:
        print("Total transactions:", t)
        break
    else:
        print("Invalid option")
