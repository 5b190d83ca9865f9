import random

RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()
deck = list(range(13))
random.shuffle(deck)
card = deck.pop()
print("First card:", RANKS[card])
score = 0
for _ in range(5):
    answer = ""
    while answer not in ("h", "l"):
        answer = input("Higher or lower (h/l)? ")
    following = deck.pop()
    print("Next card:", RANKS[following])
    if (following > card) == (answer == "h"):
        print("Correct!")
        score += 1
    else:
        print("Wrong!")
    card = following
print(f"You got {score} out of 5.")
