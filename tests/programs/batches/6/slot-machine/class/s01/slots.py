import random

symbols = ["CHERRY", "LEMON", "BELL", "STAR", "SEVEN"]


def get_bet(coins):
    while True:
        bet = int(input("Bet (0 to quit): "))
        if 0 <= bet <= coins:
            return bet
        print("Invalid bet.")


coins = 100
while True:
    print("Balance:", coins)
    bet = get_bet(coins)
    if bet == 0:
        print("You leave with", coins, "coins.")
        break
    r = [random.choice(symbols) for i in range(3)]
    print(" | ".join(r))
    if r[0] == r[1] and r[1] == r[2]:
        coins += bet * 10
        print(f"Jackpot! You win {bet * 10}.")
    elif r[0] == r[1] or r[1] == r[2]:
        coins += bet
        print(f"Pair! You win {bet}.")
    else:
        coins -= bet
        print(f"No match. You lose {bet}.")
    if coins == 0:
        print("You are out of coins.")
        break
