import random
import sys
n = int(sys.argv[1])
if not 1 <= n <= 13:
    sys.exit("Hand size must be 1 to 13.")
value = {"Ace": 4, "King": 3, "Queen": 2, "Jack": 1}
deck = [(r, s) for r in list(value) + list(range(2, 11)) for s in ("Spades", "Hearts", "Diamonds", "Clubs")]
hand = random.sample(deck, n)
for r, s in hand:
    print(r, "of", s)
print("Points:", sum(value.get(r, 0) for r, s in hand))
