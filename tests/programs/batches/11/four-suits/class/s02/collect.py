import random

name = input("What is your name? ")
print("Hello " + name + ", let's collect some suits.")
deck = []
for s in ["Hearts", "Spades", "Clubs", "Diamonds"]:
    for r in list(range(2, 11)) + ["Jack", "Queen", "King", "Ace"]:
        deck.append((r, s))

target = int(input("Suits to collect, 1 to 4: "))
while target not in (1, 2, 3, 4):
    print("That is not possible.")
    target = int(input("Suits to collect, 1 to 4: "))

got = set()
n = 0
while len(got) != target:
    random.shuffle(deck)
    r, s = deck[0]
    n += 1
    print("You drew the", r, "of", s)
    if s not in got:
        got.add(s)
        print("First of its suit. Suits collected:", len(got))
print("Done! Cards drawn:", n)
