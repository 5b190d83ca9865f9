import random

ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
deck = []
for s in ["C", "D", "H", "S"]:
    for r in ranks:
        deck.append((r, s))
random.shuffle(deck)

n = int(input("How many rounds (1-26)? "))
while n < 1 or n > 26:
    n = int(input("How many rounds (1-26)? "))

wins = losses = ties = 0
for i in range(1, n + 1):
    rank1, suit1 = deck.pop()
    rank2, suit2 = deck.pop()
    print(f"Round {i}: you {rank1}{suit1}, computer {rank2}{suit2}")
    if rank1 > rank2:
        print("You win the round.")
        wins += 1
    elif rank1 < rank2:
        print("Computer wins the round.")
        losses += 1
    else:
        print("Tie.")
        ties += 1
print(f"Wins: {wins}, losses: {losses}, ties: {ties}")
