import random

names = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
dollars = 20
for i in range(4):
    if dollars > 0:
        deck = names[:]
        random.shuffle(deck)
        c1, c2, c3 = deck[0], deck[1], deck[2]
        if names.index(c1) > names.index(c2):
            c1, c2 = c2, c1
        print("Dealt:", c1, c2)
        print("c3 =", c3)
        bet = int(input("Your bet? "))
        while bet < 0 or bet > dollars:
            bet = int(input("Your bet? "))
        print("Third card is", c3)
        if names.index(c1) < names.index(c3) < names.index(c2):
            print("Winner!")
            dollars += bet
        else:
            print("You lost this one.")
            dollars -= bet
        print("You now have $" + str(dollars))
print("Thanks for playing.")
