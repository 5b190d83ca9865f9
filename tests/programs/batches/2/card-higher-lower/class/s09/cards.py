import random
ranks = [2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K", "A"]
deck = ranks[:]
random.shuffle(deck)
last = deck.pop()
print("Starting card:", last)
score = 0
for r in range(5):
    pick = input("Go higher or lower? [h/l] ")
    if pick != "h" and pick != "l":
        print("Invalid choice")
        continue
    card = deck.pop()
    print("You drew:", card)
    up = ranks.index(card) > ranks.index(last)
    if up == (pick == "h"):
        print("Nice, correct")
        score += 1
    else:
        print("Incorrect")
    last = card
print(score, "correct out of 5")
