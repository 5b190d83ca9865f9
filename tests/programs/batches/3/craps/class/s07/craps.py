import random

def play(point):
    print("Press Enter to roll.")
    input()
    a, b = divmod(random.randrange(36), 6)
    total = a + b + 2
    print("You rolled %d + %d = %d" % (a + 1, b + 1, total))
    wins = [point] if point else [7, 11]
    losses = [7] if point else [2, 3, 12]
    if total in wins:
        print("You win!")
    elif total in losses:
        print("You lose!")
    else:
        if not point:
            print("Your point is %d" % total)
        play(point or total)

play(0)
