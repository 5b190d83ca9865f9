import random

def ask(prompt, low, high, complaint):
    while True:
        value = int(input(prompt))
        if low <= value <= high:
            return value
        print(complaint)

chips = 10
while chips > 0:
    print("Chips:", chips)
    bet = ask("Bet (0 to stop): ", 0, chips, "Bad bet.")
    if bet == 0:
        print("You leave with", chips, "chips.")
        break
    number = ask("Number (1-6): ", 1, 6, "Bad number.")
    dice = [random.randint(1, 6) for _ in range(3)]
    print("Dice:", *dice)
    gain = dice.count(number) * bet
    if gain:
        print("You win", gain)
        chips += gain
    else:
        print("You lose", bet)
        chips -= bet
else:
    print("You are broke.")
