import sys
from random import randint

cash = int(sys.argv[1])
goal = int(sys.argv[2])
bets = 0
while 0 < cash < goal:
    bets = bets + 1
    if randint(1, 10) < 5:
        cash = cash + 1
        word = "won"
    else:
        cash = cash - 1
        word = "lost"
    print("Bet %d: %s, cash $%d" % (bets, word, cash))
if cash == 0:
    print("Broke after", bets, "bets.")
else:
    print("Goal reached after", bets, "bets.")
