import random

labels = {11: "J", 12: "Q", 13: "K", 14: "A"}
print("Welcome to Acey-Deucey!")
wallet = 20
for number in range(1, 5):
    print(f"Round {number}")
    deck = list(range(2, 15))
    random.shuffle(deck)
    lo, hi = sorted([deck.pop(), deck.pop()])
    print("Your cards are", labels.get(lo, lo), "and", labels.get(hi, hi))
    while True:
        stake = int(input("Place your bet: "))
        if 0 <= stake <= wallet:
            break
        print("You can't bet that.")
    card = deck.pop()
    print("You drew", labels.get(card, card))
    if card in range(lo + 1, hi):
        wallet += stake
        print("It fits, well done!")
    else:
        wallet -= stake
        print("Missed, too bad.")
    print("Balance:", wallet, "dollars")
    if wallet <= 0:
        break
print("That's the end of the game.")
