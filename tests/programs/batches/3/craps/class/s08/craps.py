from random import randrange

def dice():
    input("Ready? Press Enter ")
    a, b = randrange(1, 6), randrange(1, 6)
    print("Dice:", a, b, "Sum:", a + b)
    return a + b

goal = dice()
if goal in {7, 11}:
    print("Winner!")
elif goal in {2, 3, 12}:
    print("Sorry, you lost.")
else:
    print("Point:", goal)
    while True:
        now = dice()
        if now == goal:
            print("Winner!")
            break
        if now == 7:
            print("Sorry, you lost.")
            break
