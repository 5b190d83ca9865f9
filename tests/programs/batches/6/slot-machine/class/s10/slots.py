import sys
from random import randrange

SYMBOLS = "CHERRY LEMON BELL STAR SEVEN".split()

balance = 100
print("Balance: 100")
while True:
    bet = int(input("Bet (0 to quit): "))
    if bet == 0:
        print("You leave with %d coins." % balance)
        sys.exit()
    if not 1 <= bet <= balance:
        print("Invalid bet.")
        continue
    balance -= bet
    reels = [randrange(5), randrange(5), randrange(5)]
    print(" | ".join(SYMBOLS[i] for i in reels))
    low, mid, high = sorted(reels)
    if low == high:
        balance += 11 * bet
        print("Jackpot! You win %d." % (10 * bet))
    elif mid in (low, high):
        balance += 2 * bet
        print("Pair! You win %d." % bet)
    else:
        print("No match. You lose %d." % bet)
    if balance == 0:
        print("You are out of coins.")
        sys.exit()
    print("Balance: %d" % balance)
