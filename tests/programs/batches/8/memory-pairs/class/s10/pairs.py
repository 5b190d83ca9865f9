import random

player = input("Who is playing? ")
print("Hello,", player)
deck = list("ABCABC")
for i in range(5):
    j = random.randint(i, 5)
    deck[i], deck[j] = deck[j], deck[i]
down = [True] * 6
count = 0
while any(down):
    print("Cards:", end="")
    for card, hidden in zip(deck, down):
        print(" *" if hidden else " " + card, end="")
    print()
    a = int(input("First card: ")) - 1
    b = int(input("Second card: ")) - 1
    legal = [i for i in range(6) if down[i]]
    if a in legal and b in legal and a != b:
        count += 1
        print("You turned " + deck[a] + " and " + deck[b])
        if deck[a] == deck[b]:
            down[a] = down[b] = False
            print("Match!")
        else:
            print("No match.")
        print("Turns so far:", count)
    else:
        print("Bad pick.")
print("All pairs found in " + str(count) + " turns.")
