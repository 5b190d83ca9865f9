import random

RANKS = [str(n) for n in range(2, 11)] + ["Jack", "Queen", "King", "Ace"]
COLOUR = {"Clubs": "b", "Diamonds": "r", "Hearts": "r", "Spades": "b"}

hand = random.sample([(r, s) for r in RANKS for s in COLOUR], 6)
chips = 20
for rank, suit in hand:
    print("Chips:", chips)
    bet = 0
    while not 1 <= bet <= chips:
        bet = int(input("Bet: "))
    call = ""
    while call not in ("r", "b"):
        call = input("Red or black (r/b)? ")
    print("The card is the", rank, "of", suit)
    if call == COLOUR[suit]:
        print("You win!")
        chips += bet
    else:
        print("You lose.")
        chips -= bet
    if chips == 0:
        print("You are broke.")
        break
else:
    print("You leave with", chips, "chips.")
