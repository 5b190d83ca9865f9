import random

RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]

goal = 0
while goal < 1 or goal > 4:
    goal = int(input("How many suits (1-4)? "))

seen = []
picks = 0
while len(seen) < goal:
    rank = random.choice(RANKS)
    suit = random.choice(SUITS)
    picks += 1
    print(f"{rank} of {suit}")
    if suit not in seen:
        seen.append(suit)
        print(f"New suit! You have {len(seen)}.")
print(f"Number of picks: {picks}")
