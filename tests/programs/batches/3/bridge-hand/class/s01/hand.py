import random
import sys
ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]
suits = ["Clubs", "Diamonds", "Hearts", "Spades"]
n = int(sys.argv[1])
if n >= 1 and n <= 13:
    p = 0
    for i in range(n):
        r = random.choice(ranks)
        print(r + " of " + random.choice(suits))
        p += max(ranks.index(r) - 8, 0)
    print("Points:", p)
else:
    print("Hand size must be 1 to 13.")
