import random

wallet = 6
lucky = random.randint(10, 99)
print("Welcome to the lottery!")
while wallet >= 2:
    guess = int(input("Pick a two-digit number, or 0 to go home: "))
    if guess == 0:
        break
    if guess < 10 or guess > 99:
        print("That number is not allowed.")
        continue
    wallet -= 2
    print("Winning number:", lucky)
    a, b = divmod(guess, 10)
    x, y = divmod(lucky, 10)
    if (a, b) == (x, y):
        print("Exact match, 50 dollars!")
        wallet += 50
    elif (a, b) == (y, x):
        print("Right digits, wrong order, 20 dollars!")
        wallet += 20
    elif a in (x, y) or b in (x, y):
        print("A digit matches, 3 dollars.")
        wallet += 3
    else:
        print("Sorry, you lose.")
    print("Wallet:", wallet)
print("You go home with", wallet, "dollars.")
