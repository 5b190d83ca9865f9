import random

VALUE = {str(n): n for n in range(2, 11)}
VALUE.update({"J": 11, "Q": 12, "K": 13, "A": 14})


def get_bet(limit):
    bet = int(input("Bet: "))
    return bet if 0 <= bet <= limit else get_bet(limit)


def game():
    money = 20
    rounds = 0
    while money and rounds != 4:
        rounds += 1
        hidden, *shown = random.sample(list(VALUE), 3)
        left, right = sorted(shown, key=VALUE.get)
        print(f"Cards: {left} and {right}")
        bet = get_bet(money)
        print(f"Next card: {hidden}")
        if VALUE[left] < VALUE[hidden] < VALUE[right]:
            print("You win!")
        else:
            print("You lose.")
            bet = -bet
        money += bet
        print(f"Money: ${money}")
    print("Game over.")


again = "y"
while again == "y":
    game()
    again = input("Play again? (y/n) ")
