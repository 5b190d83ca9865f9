import random

ranks = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split()
suits = "Clubs Diamonds Hearts Spades".split()
deck = [(r, s) for s in suits for r in ranks]
random.shuffle(deck)

while True:
    need = int(input("How many suits (1-4)? "))
    if 1 <= need <= 4:
        break

have = []
count = 0
while len(have) < need:
    rank, suit = deck.pop()
    count += 1
    print(rank, "of", suit)
    if suit not in have:
        have.append(suit)
        print("New suit! You have " + str(len(have)) + ".")
print("Number of picks:", count)
