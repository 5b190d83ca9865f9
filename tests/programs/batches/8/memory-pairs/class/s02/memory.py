import random

cards = random.sample(["A", "A", "B", "B", "C", "C"], 6)
found = []
turns = 0
while len(found) < 6:
    line = "Cards:"
    for place in range(1, 7):
        if place in found:
            line += " " + cards[place - 1]
        else:
            line += " *"
    print(line)
    first = int(input("First card: "))
    second = int(input("Second card: "))
    if first < 1 or first > 6 or second < 1 or second > 6:
        print("Bad pick.")
    elif first in found or second in found:
        print("Bad pick.")
    else:
        turns += 1
        print(f"You turned {cards[first - 1]} and {cards[second - 1]}")
        if cards[first - 1] == cards[second - 1]:
            print("Match!")
            found.append(first)
            found.append(second)
        else:
            print("No match.")
print(f"All pairs found in {turns} turns.")
