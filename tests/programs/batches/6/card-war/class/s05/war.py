import random

FACES = {11: "J", 12: "Q", 13: "K", 14: "A"}


def text(card):
    return FACES.get(card[0], str(card[0])) + card[1]


def game():
    while True:
        rounds = int(input("How many rounds (1-26)? "))
        if 1 <= rounds <= 26:
            break
    cards = random.sample([(v, s) for v in range(2, 15) for s in "CDHS"], 2 * rounds)
    tally = [0, 0, 0]
    for number in range(1, rounds + 1):
        you, computer = cards.pop(0), cards.pop(0)
        print("Round %d: you %s, computer %s" % (number, text(you), text(computer)))
        outcome = 0 if you[0] > computer[0] else 1 if you[0] < computer[0] else 2
        print(["You win the round.", "Computer wins the round.", "Tie."][outcome])
        tally[outcome] += 1
    print("Wins: %d, losses: %d, ties: %d" % tuple(tally))


game()
while input("Play again? (y/n) ").strip().lower() == "y":
    game()
print("Goodbye!")
