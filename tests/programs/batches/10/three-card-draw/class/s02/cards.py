import random

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SUITS = ["C", "D", "H", "S"]


def new_card():
    return random.choice(RANKS) + random.choice(SUITS)


hand = [new_card(), new_card(), new_card()]
print("Your hand: " + " ".join(hand))
while True:
    n = int(input("Swap which card (1-3, 0 for none)? "))
    if 0 <= n <= 3:
        break
if n != 0:
    hand[n - 1] = new_card()
print("Final hand: " + " ".join(hand))
a, b, c = hand
if a[:-1] == b[:-1] == c[:-1]:
    print("Three of a kind!")
elif a[-1] == b[-1] == c[-1]:
    print("Flush!")
elif a[:-1] == b[:-1] or a[:-1] == c[:-1] or b[:-1] == c[:-1]:
    print("Pair!")
else:
    print("Nothing.")
