import random

n = int(input("How many rounds (1-5)? "))
while n < 1 or n > 5:
    n = int(input("How many rounds (1-5)? "))
a = 0
b = 0
for r in range(1, n + 1):
    print("Round " + str(r))
    scores = {}
    for p in "12":
        dice = [random.randint(1, 6), random.randint(1, 6), random.randint(1, 6)]
        scores[p] = 0
        while dice:
            top = max(dice)
            print("Player " + p + " rolls " + " ".join(map(str, dice)) + " and keeps " + str(top))
            scores[p] += top
            dice.remove(top)
        print("Player " + p + " scores " + str(scores[p]))
    if scores["1"] > scores["2"]:
        a += 1
        print("Player 1 wins the round.")
    elif scores["1"] < scores["2"]:
        b += 1
        print("Player 2 wins the round.")
    else:
        print("The round is a tie.")
print("Rounds won:", a, "to", b)
