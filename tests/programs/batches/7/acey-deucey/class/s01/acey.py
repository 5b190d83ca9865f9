import random

cards = "2 3 4 5 6 7 8 9 10 J Q K A".split()
money = 20
played = 0
while played < 4 and money > 0:
    two = random.sample(cards, 2)
    two.sort(key=cards.index)
    print("Cards:", two[0], "and", two[1])
    bet = -1
    while not 0 <= bet <= money:
        bet = int(input("Bet: "))
    card = random.choice(cards)
    print("Next card:", card)
    if cards.index(two[0]) < cards.index(card) < cards.index(two[1]):
        print("You win!")
        money = money + bet
    else:
        print("You lose.")
        money = money - bet
    print("Money: $" + str(money))
    played += 1
print("Game over.")
