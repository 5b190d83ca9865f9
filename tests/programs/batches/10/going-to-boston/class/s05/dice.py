import random


def take_turn(name):
    total = 0
    for n in range(3, 0, -1):
        rolls = []
        for i in range(n):
            rolls.append(random.randrange(6) + 1)
        print(name, "gets", *rolls, "-> best is", max(rolls))
        total = total + max(rolls)
    print(name, "has", total, "points")
    return total


rounds = 0
while not 1 <= rounds <= 5:
    rounds = int(input("Rounds? "))
one = 0
two = 0
for i in range(rounds):
    print("ROUND", i + 1)
    if take_turn("Player 1") > take_turn("Player 2"):
        print("This round goes to player 1")
        one += 1
    else:
        print("This round goes to player 2")
        two += 1
print("Match score:", one, "to", two)
