import random
import sys


def play(stake, goal):
    history = [stake]
    while 0 < history[-1] < goal:
        history.append(history[-1] + random.choice((-1, 1)))
    return history


history = play(int(sys.argv[1]), int(sys.argv[2]))
for i in range(1, len(history)):
    outcome = "won" if history[i] > history[i - 1] else "lost"
    print(f"Bet {i}: {outcome}, cash ${history[i]}")
ending = "Goal reached" if history[-1] else "Broke"
print(f"{ending} after {len(history) - 1} bets.")
