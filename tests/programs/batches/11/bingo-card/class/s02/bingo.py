from random import randint

cards = int(input("How many cards (1-3)? "))
while cards not in [1, 2, 3]:
    cards = int(input("How many cards (1-3)? "))
for c in range(cards):
    print("Card", c + 1)
    print("  B  I  N  G  O")
    for row in range(5):
        b = randint(1, 15)
        i = randint(16, 30)
        n = randint(31, 45)
        g = randint(46, 60)
        o = randint(61, 75)
        if row == 2:
            n = "**"
        print("%3s%3s%3s%3s%3s" % (b, i, n, g, o))
print("Good luck!")
