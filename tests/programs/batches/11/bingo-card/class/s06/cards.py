import random


def new_card():
    balls = list(range(1, 76))
    random.shuffle(balls)
    columns = [[], [], [], [], []]
    for ball in balls:
        column = columns[(ball - 1) // 15]
        if len(column) < 5:
            column.append(ball)
    columns[2][2] = "**"
    return zip(*columns)


n = None
while n not in (1, 2, 3):
    n = int(input("How many cards (1-3)? "))
for k in range(n):
    print("Card " + str(k + 1))
    for line in ["BINGO", *new_card()]:
        print("{:>3}{:>3}{:>3}{:>3}{:>3}".format(*line))
print("Good luck!")
