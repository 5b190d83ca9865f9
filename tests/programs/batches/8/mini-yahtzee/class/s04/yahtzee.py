import random

dice = []
for i in range(3):
    dice.append(random.randint(1, 6))
print("Dice:", dice[0], dice[1], dice[2])

count = 0
while count < 2:
    answer = int(input("Reroll which die (1-3, 0 to keep)? "))
    if answer == 0:
        count = 2
    elif answer < 0 or answer > 3:
        print("No such die.")
    else:
        dice[answer - 1] = random.randrange(1, 6)
        print("Dice:", dice[0], dice[1], dice[2])
        count = count + 1

total = dice[0] + dice[1] + dice[2]
if dice[0] == dice[1] == dice[2]:
    print("Three of a kind!")
    print("Points:", total + 20)
elif dice[0] == dice[1] or dice[1] == dice[2] or dice[0] == dice[2]:
    print("A pair.")
    print("Points:", total + 5)
else:
    print("No match.")
    print("Points:", total)
