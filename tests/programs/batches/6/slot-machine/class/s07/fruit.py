import random

fruit = ["CHERRY", "LEMON", "BELL", "STAR", "SEVEN"]
credit = 100
while credit > 0:
    print("Credit is now", credit)
    amount = int(input("Place a bet (0 = exit): "))
    while amount < 0 or amount > credit:
        amount = int(input("Not possible. Place a bet (0 = exit): "))
    if amount == 0:
        break
    one = fruit[random.randint(0, 4)]
    two = fruit[random.randint(0, 4)]
    three = fruit[random.randint(0, 4)]
    print(one, two, three)
    if one == two and two == three:
        print("Triple! You won", amount * 10)
        credit = amount * 10
    elif one == two or one == three or two == three:
        print("Double! You won", amount)
        credit += amount
    else:
        print("You lost", amount)
        credit -= amount
if credit > 0:
    print("Final credit:", credit)
else:
    print("All your coins are gone.")
