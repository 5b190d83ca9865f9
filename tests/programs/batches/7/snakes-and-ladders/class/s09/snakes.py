import random

board = list(range(21))
board[3] = 11
board[8] = 15
board[13] = 5
board[18] = 9

square = 0
n = 0
while square != 20:
    while True:
        answer = input("Roll or quit (r/q)? ")
        if answer == "r":
            break
        if answer == "q":
            print(f"You gave up on square {square}.")
            break
    roll = random.randint(1, 6)
    n += 1
    print(f"You rolled {roll}.")
    if square + roll > 20:
        print("Too far!")
    else:
        square += roll
        if board[square] > square:
            print("Ladder!")
        elif board[square] < square:
            print("Snake!")
        square = board[square]
    print(f"You are on square {square}.")
print(f"You won in {n} rolls.")
