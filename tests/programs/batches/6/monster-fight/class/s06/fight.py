import random


def ask():
    answer = input("1) Attack 2) Heal 3) Flee: ")
    if answer in {"1", "2", "3"}:
        return int(answer)
    print("Invalid choice.")
    return ask()


def fight(you, monster):
    while True:
        print("You: %d HP, Monster: %d HP" % (you, monster))
        counter = random.randint(1, 6) + 1
        move = ask()
        if move == 3:
            return "You run away."
        die = random.randint(1, 6)
        if move == 1:
            monster -= die + 2
            print("You hit the monster for %d." % (die + 2))
        else:
            you = min(30, you + die + 3)
            print("You heal for %d." % (die + 3))
        if monster < 1:
            return "You win!"
        you -= counter
        print("The monster hits you for %d." % counter)
        if you < 1:
            return "You lose!"


print(fight(30, 25))
