print("Cash register")
cost = int(input("What does it cost (cents)? "))
while cost <= 0:
    print("The cost must be positive.")
    cost = int(input("What does it cost (cents)? "))
while True:
    given = int(input("What did the customer give (cents)? "))
    if given >= cost:
        break
    print("That is too little.")
due = given - cost
if due == 0:
    print("Exact amount, nothing to give back.")
else:
    print(f"Give back ${due / 100:.2f}")
    coins = 0
    for value, one, many in [(25, "quarter", "quarters"), (10, "dime", "dimes"), (5, "nickel", "nickels"), (1, "penny", "pennies")]:
        n, due = divmod(due, value)
        coins += n
        if n:
            print(n, one if n == 1 else many)
    print("Coins handed over:", coins)
