import random
chips = 10
while chips != 0:
    print("Chips:", chips)
    bet = int(input("Bet (0 to stop): "))
    while bet < 0 or bet > chips:
        print("Bad bet.")
        bet = int(input("Bet (0 to stop): "))
    if bet == 0:
        print("You leave with", chips, "chips.")
        quit()
    n = int(input("Number (1-6): "))
    while n < 1 or n > 6:
        print("Bad number.")
        n = int(input("Number (1-6): "))
    d1 = random.randint(1, 6)
    d2 = random.randint(1, 6)
    d3 = random.randint(1, 6)
    print("Dice:", d1, d2, d3)
    if d1 == d2 == n or d1 == d3 == n or d2 == d3 == n:
        k = 2
    elif d1 == d2 == d3 == n:
        k = 3
    elif n in (d1, d2, d3):
        k = 1
    else:
        k = -1
    chips += k * bet
    print("You win" if k > 0 else "You lose", abs(k * bet))
print("You are broke.")
