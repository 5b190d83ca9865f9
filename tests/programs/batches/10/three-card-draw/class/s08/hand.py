import random

print("Welcome to the card table")
deck = []
for s in ["C", "D", "H", "S"]:
    for n in range(2, 10):
        deck.append(str(n) + s)
    for face in ["J", "Q", "K", "A"]:
        deck.append(face + s)
random.shuffle(deck)
cards = deck[0:3]
print("Cards:", cards[0], cards[1], cards[2])
which = 4
while which < 0 or which > 3:
    which = int(input("Which one do you want to swap (0 = none)? "))
if which > 0:
    cards[which - 1] = deck[3]
print("Cards now:", cards[0], cards[1], cards[2])
r = set(c[:-1] for c in cards)
s = set(c[-1] for c in cards)
if len(r) == 1:
    print("Result: three of a kind")
elif len(s) == 1:
    print("Result: flush")
elif len(r) == 2:
    print("Result: pair")
else:
    print("Result: nothing")
