import random

RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()


def value(card):
    return RANKS.index(card[:-1])


deck = [rank + suit for suit in "CDHS" for rank in RANKS]
random.shuffle(deck)
mine, theirs = deck[:26], deck[26:]

rounds = 0
while rounds not in range(1, 27):
    rounds = int(input("How many rounds (1-26)? "))

results = []
for i in range(rounds):
    print(f"Round {i + 1}: you {mine[i]}, computer {theirs[i]}")
    gap = value(mine[i]) - value(theirs[i])
    if gap == 0:
        results.append("T")
        print("Tie.")
    elif gap > 0:
        results.append("W")
        print("You win the round.")
    else:
        results.append("L")
        print("Computer wins the round.")
print(f"Wins: {results.count('W')}, losses: {results.count('L')}, ties: {results.count('T')}")
