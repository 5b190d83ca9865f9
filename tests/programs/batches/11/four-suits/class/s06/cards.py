from random import randint

NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")


def ask():
    n = int(input("How many suits (1-4)? "))
    return n if n in range(1, 5) else ask()


goal = ask()
missing = list(SUITS)
picks = 0
while True:
    suit = SUITS[randint(0, 3)]
    rank = randint(1, 13)
    picks += 1
    print("{} of {}".format(NAMES.get(rank, rank), suit))
    if suit in missing:
        missing.remove(suit)
        print("New suit! You have {}.".format(4 - len(missing)))
        if 4 - len(missing) == goal:
            break
print("Number of picks: {}".format(picks))
