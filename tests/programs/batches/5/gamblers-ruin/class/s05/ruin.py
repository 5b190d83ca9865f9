import random
import sys

wallet, goal = int(sys.argv[1]), int(sys.argv[2])
bet = 1
while wallet > 0 and wallet < goal:
    if random.random() >= 0.5:
        wallet += 1
        print(f"#{bet} WIN  wallet = {wallet}")
    else:
        wallet -= 1
        print(f"#{bet} LOSS wallet = {wallet}")
    bet += 1

if wallet == goal:
    print(f"Success! Bets made: {bet}")
else:
    print(f"Ruined! Bets made: {bet}")
