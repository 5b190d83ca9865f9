import sys, random
count = int(sys.argv[1])
if count in range(1, 14):
    deck = []
    for suit in "Clubs Diamonds Hearts Spades".split():
        for rank in "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split():
            deck.append(rank + " of " + suit)
    random.shuffle(deck)
    print("Here is your hand:")
    hcp = 0
    for i in range(count):
        card = deck.pop()
        print(card)
        hcp += "JQKA".find(card[0]) + 1
    print(f"This hand is worth {hcp} high-card points.")
else:
    print("Sorry, I can only deal between 1 and 13 cards.")
