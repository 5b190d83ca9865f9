import random


def play():
    deck = [(r, s) for s in ("Hearts", "Diamonds", "Clubs", "Spades")
            for r in list(range(2, 11)) + ["Jack", "Queen", "King", "Ace"]]
    random.shuffle(deck)
    chips = 20
    for _ in range(6):
        print("Chips:", chips)
        while True:
            bet = int(input("Bet: "))
            if 0 < bet <= chips:
                break
        while True:
            call = input("Red or black (r/b)? ")
            if call in ["r", "b"]:
                break
        rank, suit = deck.pop()
        print(f"The card is the {rank} of {suit}")
        if (suit in ("Clubs", "Spades")) == (call == "b"):
            chips += bet
            print("You win!")
        else:
            chips -= bet
            print("You lose.")
        if chips == 0:
            print("You are broke.")
            return
    print(f"You leave with {chips} chips.")


play()
while input("Play again (y/n)? ") == "y":
    play()
print("Thanks for playing!")
