import random


def pick():
    rank = random.choice(["Ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King"])
    suit = random.choice(["Clubs", "Diamonds", "Hearts", "Spades"])
    return rank, suit


n = int(input("How many suits (1-4)? "))
while n > 4:
    n = int(input("How many suits (1-4)? "))
history = []
while len(set(history)) < n:
    rank, suit = pick()
    print(f"{rank} of {suit}")
    history.append(suit)
    if history.count(suit) == 1:
        print(f"New suit! You have {len(set(history))}.")
print(f"Number of picks: {len(history)}")
