import random


def play():
    dice = {n: random.randint(1, 6) for n in (1, 2, 3)}
    print("Dice:", *dice.values())
    history = []
    while len(history) < 2:
        n = int(input("Reroll which die (1-3, 0 to keep)? "))
        if n == 0:
            break
        if n not in dice:
            print("No such die.")
            continue
        history.append(n)
        dice[n] = random.randint(1, 6)
        print("Dice:", *dice.values())
    low, mid, high = sorted(dice.values())
    points = low + mid + high
    if low == high:
        print("Three of a kind!")
        points += 20
    elif low < mid < high:
        print("No match.")
    else:
        print("A pair.")
        points += 5
    print("Points:", points)


play()
while input("Play again? (y/n) ").lower() == "y":
    play()
print("Thanks for playing!")
