import random


def turn(player):
    score = 0
    for count in (3, 2, 1):
        dice = [random.randint(1, 6) for _ in range(count)]
        print("Player", player, "rolls", *dice, "and keeps", max(dice))
        score += max(dice)
    print("Player", player, "scores", score)
    return score


rounds = 0
while rounds < 1 or rounds > 5:
    rounds = int(input("How many rounds (1-5)? "))
wins1 = wins2 = 0
for number in range(1, rounds + 1):
    print("Round", number)
    first = turn(1)
    second = turn(2)
    if first > second:
        print("Player 1 wins the round.")
        wins1 += 1
    elif second > first:
        print("Player 2 wins the round.")
        wins2 += 1
    else:
        print("The round is a tie.")
print(f"Rounds won: {wins1} to {wins2}")
