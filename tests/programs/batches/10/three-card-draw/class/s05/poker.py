import random

name = input("What is your name? ")
print("Good luck, " + name + "!")
deck = []
for suit in "CDHS":
    for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split():
        deck.append((rank, suit))


def take():
    return deck.pop(random.randrange(len(deck)))


def text(cards):
    return ", ".join(r + s for r, s in cards)


mine = [take() for i in range(3)]
print("Here are your cards:", text(mine))
while True:
    k = int(input("Trade card 1, 2 or 3, or 0 to stand: "))
    if k >= 0 and k < 4:
        break
    print("There is no such card.")
if k > 0:
    mine[k - 1] = take()
print("You end with:", text(mine))
ranks = [r for r, s in mine]
suits = [s for r, s in mine]
most = max(ranks.count(r) for r in ranks)
if most == 3:
    print("Wow, three of a kind!")
elif suits.count(suits[0]) == 3:
    print("That's a flush.")
elif most == 2:
    print("That's one pair.")
else:
    print("No luck this time.")
