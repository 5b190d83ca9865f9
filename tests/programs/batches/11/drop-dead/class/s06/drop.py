import random

print("Let's play Drop Dead!")
dice = 5
score = 0
while dice > 1:
    input("Ready? Press Enter ")
    throw = [random.randint(1, 6) for d in range(dice)]
    print("The dice show", *throw)
    bad = 0
    for d in throw:
        if d == 2 or d == 5:
            bad = bad + 1
    if bad > 0:
        print("Nothing for that one.")
        dice = dice - bad
    else:
        print("That earns", sum(throw))
        score = score + sum(throw)
    print("Score so far", score, "with", dice, "dice remaining")
print("You dropped dead with a score of", score)
