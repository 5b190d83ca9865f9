import random


def main():
    money = 6
    while money >= 2:
        ticket = int(input("Your number (10-99, 0 to stop): "))
        if ticket == 0:
            break
        if ticket < 10 or ticket > 99:
            print("Not a ticket.")
            continue
        draw = random.randint(10, 99)
        print("The draw is %d" % draw)
        mine = [ticket // 10, ticket % 10]
        theirs = [draw // 10, draw % 10]
        money -= 2
        if mine[0] == theirs[1] and mine[1] == theirs[0]:
            money += 20
            print("Reversed! You win $20.")
        elif mine == theirs:
            money += 50
            print("Jackpot! You win $50.")
        elif mine[0] in theirs or mine[1] in theirs:
            money += 3
            print("One digit. You win $3.")
        else:
            print("No prize.")
        print("Money: $%d" % money)
    print("You leave with $%d." % money)


main()
