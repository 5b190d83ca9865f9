import random

dice = [random.randint(1, 6) for _ in range(3)]
print("Dice:", *dice)
rerolls = 2
while rerolls > 0:
    which = int(input("Reroll which die (1-3, 0 to keep)? "))
    if which == 0:
        break
    if 1 <= which <= 3:
        dice[which - 1] = random.randint(1, 6)
        print("Dice:", *dice)
        rerolls -= 1
    else:
        print("No such die.")

points = sum(dice)
different = len(set(dice))
if different == 1:
    print("Three of a kind!")
    points += 20
elif different == 2:
    print("A pair.")
    points += 5
else:
    print("No match.")
print("Points:", points)
