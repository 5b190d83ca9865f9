from random import shuffle


def get_bet(chips):
    while True:
        bet = int(input("Bet: "))
        if bet in range(1, chips):
            return bet


def get_call():
    while True:
        call = input("Red or black (r/b)? ")
        if call == "r" or call == "b":
            return call


deck = []
for suit, colour in [("Hearts", "r"), ("Diamonds", "r"), ("Clubs", "b"), ("Spades", "b")]:
    for rank in [2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King", "Ace"]:
        deck.append((f"{rank} of {suit}", colour))
shuffle(deck)
chips = 20
for name, colour in deck[:6]:
    print("Chips:", chips)
    bet = get_bet(chips)
    call = get_call()
    print("The card is the " + name)
    if call == colour:
        chips += bet
        print("You win!")
    else:
        chips -= bet
        print("You lose.")
    if chips == 0:
        break
print(f"You leave with {chips} chips." if chips else "You are broke.")
