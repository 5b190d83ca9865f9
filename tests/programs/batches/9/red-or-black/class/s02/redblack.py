import random

ranks = "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split()
suits = ["Hearts", "Diamonds", "Clubs", "Spades"]
deck = []
for s in suits:
    for r in ranks:
        deck.append(r + " of " + s)

chips = 20
played = 0
while played < 6 and chips > 0:
    print(f"Chips: {chips}")
    bet = int(input("Bet: "))
    while bet < 1 or bet > chips:
        bet = int(input("Bet: "))
    guess = input("Red or black (r/b)? ")
    while guess != "r" and guess != "b":
        guess = input("Red or black (r/b)? ")
    card = random.choice(deck)
    print(f"The card is the {card}")
    red = "Hearts" in card or "Diamonds" in card
    if red == (guess == "r"):
        print("You win!")
        chips = chips + bet
    else:
        print("You lose.")
        chips = chips - bet
    played += 1
if chips > 0:
    print(f"You leave with {chips} chips.")
else:
    print("You are broke.")
