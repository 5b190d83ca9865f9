from random import randrange

money = 6
while money > 0:
    number = int(input("Your number (10-99, 0 to stop): "))
    while number != 0 and not 10 <= number <= 99:
        print("Not a ticket.")
        number = int(input("Your number (10-99, 0 to stop): "))
    if number == 0:
        break
    money = money - 2
    draw = randrange(10, 100)
    print("The draw is", draw)
    if number == draw:
        print("Jackpot! You win $50.")
        money = money + 50
    elif sorted(str(number)) == sorted(str(draw)):
        print("Reversed! You win $20.")
        money = money + 20
    elif str(number)[0] in str(draw) or str(number)[1] in str(draw):
        print("One digit. You win $3.")
        money = money + 3
    else:
        print("No prize.")
    print("Money: $" + str(money))
print("You leave with $" + str(money) + ".")
