import random
import sys

cash = int(sys.argv[1])
goal = int(sys.argv[2])
bets = 0
for i in range(100):
    if cash == 0 or cash == goal:
        break
    bets += 1
    if random.randint(0, 1) == 1:
        cash += 1
        print(f"Bet {bets}: won, cash ${cash}")
    else:
        cash -= 1
        print(f"Bet {bets}: lost, cash ${cash}")

if cash == goal:
    print(f"Goal reached after {bets} bets.")
else:
    print(f"Broke after {bets} bets.")
