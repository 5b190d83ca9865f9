import sys
import random
size = int(sys.argv[1])
if size <= 0 or size > 13:
    print("Hand size must be 1 to 13.")
    exit()
deck = []
for s in ["Hearts", "Diamonds", "Spades", "Clubs"]:
    for v in range(2, 10):
        deck.append((f"{v} of {s}", 0))
    for v, face in enumerate(["Jack", "Queen", "King", "Ace"], 1):
        deck.append((f"{face} of {s}", v))
random.shuffle(deck)
for card in deck[:size]:
    print(card[0])
print(f"Points: {sum(card[1] for card in deck[:size])}")
