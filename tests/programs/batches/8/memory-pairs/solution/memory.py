import random

cards = list("AABBCC")
random.shuffle(cards)
row = ["*"] * 6
turns = 0
while "*" in row:
    print("Cards:", " ".join(row))
    a = int(input("First card: ")) - 1
    b = int(input("Second card: ")) - 1
    if not (0 <= a < 6 and 0 <= b < 6) or a == b or row[a] != "*" or row[b] != "*":
        print("Bad pick.")
        continue
    turns += 1
    print("You turned", cards[a], "and", cards[b])
    if cards[a] == cards[b]:
        print("Match!")
        row[a] = row[b] = cards[a]
    else:
        print("No match.")
print("All pairs found in", turns, "turns.")
