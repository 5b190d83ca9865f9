import random


def show_card(k):
    offsets = [random.sample(range(1, 16), 5) for _ in range(5)]
    print("Card", k)
    print("  B  I  N  G  O")
    for r in range(5):
        squares = ["%3d" % (offsets[c][r] + 15 * c) for c in range(5)]
        if r == 2:
            squares[2] = " **"
        print("".join(squares))


while True:
    n = int(input("How many cards (1-3)? "))
    if n < 1 or n > 3:
        continue
    for k in range(1, n + 1):
        show_card(k)
    print("Good luck!")
    if input("Play again? (y/n) ").lower() != "y":
        break
