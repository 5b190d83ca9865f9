from random import choice

FACES = [1, 2, 3, 4, 5, 6]


def show(hand):
    print(f"Dice: {hand[0]} {hand[1]} {hand[2]}")


def ask():
    while True:
        n = int(input("Reroll which die (1-3, 0 to keep)? "))
        if n in (0, 1, 2, 3):
            return n
        print("No such die.")


hand = [choice(FACES), choice(FACES), choice(FACES)]
show(hand)
for attempt in range(2):
    n = ask()
    if n == 0:
        break
    hand[n - 1] = choice(FACES)
    show(hand)
most = max(hand.count(face) for face in FACES)
message, bonus = {1: ("No match.", 0), 2: ("A pair.", 5), 3: ("Three of a kind!", 20)}[most]
print(message)
print(f"Points: {sum(hand) + bonus}")
