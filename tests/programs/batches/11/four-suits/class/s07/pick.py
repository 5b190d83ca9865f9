import random

ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]
suits = ["Spades", "Clubs", "Hearts", "Diamonds"]
print("Suit collector")
want = int(input("How many different suits do you want? "))
while want > 4 or want < 1:
    want = int(input("Between 1 and 4 please: "))
old = ""
different = 0
cards = 0
while different < want:
    suit = random.choice(suits)
    print("Card:", random.choice(ranks), "of", suit)
    cards = cards + 1
    if suit != old:
        different = different + 1
        print("A new suit, now you have", different)
    old = suit
print("Cards needed:", cards)
