import random
GOAL = 30
score = 0
turn = 0
while score < GOAL:
    turn += 1
    turn_total = 0
    die = random.randint(1, 6)
    print("Turn", turn)
    while True:
        choice = input("Roll or hold (r/h)? ")
        if choice == "r":
            print("You rolled", die)
            if die != 1:
                turn_total += die
                print("Turn total:", turn_total)
            else:
                print("Bust!")
                break
        if choice == "h":
            score += turn_total
            break
    print("Score:", score)
print("You finished in", turn, "turns.")
