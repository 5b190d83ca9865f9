import random

NAMES = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]

money = 20
for _ in range(4):
    first, second, third = random.sample(range(13), 3)
    low, high = min(first, second), max(first, second)
    print(f"Cards: {NAMES[low]} and {NAMES[high]}")
    bet = int(input("Bet: "))
    while bet < 0 or bet > money:
        bet = int(input("Bet: "))
    print(f"Next card: {NAMES[third]}")
    if low < third < high:
        print("You win!")
        money += bet
    else:
        print("You lose.")
        money -= bet
    print(f"Money: ${money}")
    if money == 0:
        break
print("Game over.")
