from random import choice
from sys import argv
HONOURS = ["Jack", "Queen", "King", "Ace"]
SUITS = ["Diamonds", "Clubs", "Hearts", "Spades"]

def deal(n):
    pack = [[str(r), s] for s in SUITS for r in [*range(2, 11), *HONOURS]]
    score = 0
    for i in range(1, n + 1):
        c = choice(pack)
        pack.remove(c)
        print(f"Card {i}: {c[0]} of {c[1]}")
        if c[0] in HONOURS:
            score += HONOURS.index(c[0]) + 1
    print("Total points:", score)

if 0 < int(argv[1]) < 14:
    deal(int(argv[1]))
else:
    print("Error: give a number from 1 to 13")
