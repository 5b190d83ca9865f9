import random


def deal():
    places = list(range(1, 7))
    random.shuffle(places)
    return dict(zip(places, "AABBCC"))


def turn(cards, matched):
    while True:
        shown = [cards[p] if cards[p] in matched else "*" for p in sorted(cards)]
        print("Cards: " + " ".join(shown))
        picks = int(input("First card: ")), int(input("Second card: "))
        if picks[0] != picks[1] and all(p in cards and cards[p] not in matched for p in picks):
            break
        print("Bad pick.")
    x, y = cards[picks[0]], cards[picks[1]]
    print("You turned {} and {}".format(x, y))
    print("Match!" if x == y else "No match.")
    if x == y:
        matched.add(x)


cards = deal()
matched = set()
n = 0
while len(matched) != 3:
    turn(cards, matched)
    n += 1
print("All pairs found in {} turns.".format(n))
