import random

SYMBOLS = ["CHERRY", "LEMON", "BELL", "STAR", "SEVEN"]

balance = 100
while balance > 0:
    print(f"Balance: {balance}")
    bet = int(input("Bet (0 to quit): "))
    while bet < 0 or bet > balance:
        print("Invalid bet.")
        bet = int(input("Bet (0 to quit): "))
    if bet == 0:
        break
    a = random.choice(SYMBOLS)
    b = random.choice(SYMBOLS)
    c = random.choice(SYMBOLS)
    print(f"{a} | {b} | {c}")
    if a == b == c:
        print(f"Jackpot! You win {10 * bet}.")
        balance += 10 * bet
    elif a == b or b == c or a == c:
        print(f"Pair! You win {bet}.")
        balance += bet
    else:
        print(f"No match. You lose {bet}.")
        balance -= bet

if balance == 0:
    print("You are out of coins.")
else:
    print(f"You leave with {balance} coins.")
