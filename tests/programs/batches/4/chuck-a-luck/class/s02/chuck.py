from random import randrange
import sys
purse = 10
while True:
    a, b, c = randrange(6) + 1, randrange(6) + 1, randrange(6) + 1
    print(f"Chips: {purse}")
    while (stake := int(input("Bet (0 to stop): "))) not in range(purse + 1):
        print("Bad bet.")
    if not stake:
        print(f"You leave with {purse} chips.")
        sys.exit()
    while (face := int(input("Number (1-6): "))) not in range(1, 7):
        print("Bad number.")
    print(f"Dice: {a} {b} {c}")
    change = stake * ((a == face) + (b == face) + (c == face) or -1)
    print(f"You win {change}" if change > 0 else f"You lose {stake}")
    purse += change
    if purse == 0:
        print("You are broke.")
        sys.exit()
