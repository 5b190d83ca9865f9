import random


def ask():
    n = int(input("How many rounds (1-5)? "))
    return n if 1 <= n <= 5 else ask()


def turn(p):
    six = random.choices(range(1, 7), k=6)
    throws = [six[:3], six[3:5], six[5:]]
    for t in throws:
        print("Player %d rolls %s and keeps %d" % (p, " ".join(str(d) for d in t), max(t)))
    score = sum(max(t) for t in throws)
    print("Player %d scores %d" % (p, score))
    return score


wins = [0, 0]
for r in range(ask()):
    print("Round %d" % (r + 1))
    s = [turn(1), turn(2)]
    if s[0] == s[1]:
        print("The round is a tie.")
    else:
        w = s.index(max(s))
        wins[w] += 1
        print("Player %d wins the round." % (w + 1))
print("Rounds won: %d to %d" % (wins[0], wins[1]))
