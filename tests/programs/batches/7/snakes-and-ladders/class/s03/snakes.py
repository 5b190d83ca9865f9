import random

square = 0
rolls = 0
while True:
    a = input("Roll or quit (r/q)? ")
    if a == "q":
        print("You gave up on square " + str(square) + ".")
        break
    elif a == "r":
        d = random.randint(1, 6)
        print("You rolled " + str(d) + ".")
        if square + d > 20:
            print("Too far!")
        else:
            square = square + d
            rolls = rolls + 1
        if square == 3:
            print("Ladder!")
            square = 11
        elif square == 8:
            print("Ladder!")
            square = 15
        elif square == 13:
            print("Snake!")
            square = 5
        elif square == 18:
            print("Snake!")
            square = 9
        print("You are on square " + str(square) + ".")
        if square == 20:
            print("You won in " + str(rolls) + " rolls.")
            break
