import random

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def one_round(money):
    deck = list(range(len(RANKS)))
    random.shuffle(deck)
    low = min(deck[:2])
    high = max(deck[:2])
    print("Cards: " + RANKS[low] + " and " + RANKS[high])
    bet = int(input("Bet: "))
    while bet > money or bet < 0:
        bet = int(input("Bet: "))
    print("Next card: " + RANKS[deck[2]])
    if deck[2] > low and deck[2] < high:
        print("You win!")
        return money + bet
    print("You lose.")
    return money - bet


money = 20
for r in range(1, 4):
    money = one_round(money)
    print("Money: $" + str(money))
    if money == 0:
        break
print("Game over.")
