import random

values = ["Ace", "King", "Queen", "Jack", "10", "9", "8", "7", "6", "5", "4", "3", "2"]
pack = [[v, s] for v in values for s in ["Spades", "Hearts", "Diamonds", "Clubs"]]
random.shuffle(pack)
money = 20
for i in range(6):
    print("Your chips:", money)
    wager = int(input("Your wager? "))
    while wager < 1 or wager > money:
        wager = int(input("Your wager? "))
    side = input("Type r for red or b for black: ")
    while side not in ["r", "b"]:
        side = input("Type r for red or b for black: ")
    value, suit = pack[i]
    print("You drew the", value, "of", suit)
    if suit in ["Hearts", "Diamond"]:
        colour = "r"
    else:
        colour = "b"
    if side == colour:
        print("Correct!")
        money += wager
    else:
        print("Wrong colour.")
        money -= wager
    if money == 0:
        break
if money == 0:
    print("You ran out of chips.")
else:
    print("Final chips:", money)
