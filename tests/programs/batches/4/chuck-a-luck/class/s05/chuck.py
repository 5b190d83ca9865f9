from random import randint
START = 10

def get_bet():
    while True:
        bet = int(input("Bet (0 to stop): "))
        if 0 <= bet <= START:
            return bet
        print("Bad bet.")

def get_number():
    while True:
        number = int(input("Number (1-6): "))
        if 1 <= number <= 6:
            return number
        print("Bad number.")

have = START
while have > 0:
    print("Chips: %d" % have)
    bet = get_bet()
    if bet == 0:
        break
    number = get_number()
    dice = (randint(1, 6), randint(1, 6), randint(1, 6))
    print("Dice: %d %d %d" % dice)
    won = sum(bet for d in dice if d == number)
    print("You win %d" % won if won else "You lose %d" % bet)
    have += won or -bet
print("You leave with %d chips." % have if have > 0 else "You are broke.")
