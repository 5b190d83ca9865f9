import random

names = ["CHERRY", "LEMON", "BELL", "STAR", "SEVEN"]
balance = 100
spins = 0
playing = True
while playing:
    print("Balance: {}".format(balance))
    while (bet := int(input("Bet (0 to quit): "))) < 0 or bet > balance:
        print("Invalid bet.")
    if bet == 0:
        print("You leave with {} coins.".format(balance))
        playing = False
    else:
        spins += 1
        reels = []
        for i in range(3):
            random.shuffle(names)
            reels.append(names[0])
        print(*reels, sep=" | ")
        best = max(reels.count(s) for s in reels)
        change = {3: 10 * bet, 2: bet, 1: -bet}[best]
        text = {3: "Jackpot! You win", 2: "Pair! You win", 1: "No match. You lose"}[best]
        print("{} {}.".format(text, abs(change)))
        balance += change
        if balance == 0:
            print("You are out of coins.")
            playing = False
print("Spins played:", spins)
