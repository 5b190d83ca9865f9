import random
point = 0
over = False
while not over:
    input("Press Enter to roll.")
    x = random.randint(1, 6)
    y = random.randint(1, 6)
    print("You rolled", x, "+", y, "=", x + y)
    over = True
    if x + y == point or x + y == 11 or (point == 0 and x + y == 7):
        print("You win!")
    elif x + y == 7 or (point == 0 and x + y in [2, 3, 12]):
        print("You lose!")
    else:
        over = False
        if point == 0:
            point = x + y
            print("Your point is", point)
