import random


def prize(mine, drawn):
    if mine == drawn:
        return 50, "Jackpot! You win $50."
    if mine == drawn[::-1]:
        return 20, "Reversed! You win $20."
    if set(mine) & set(drawn):
        return 3, "One digit. You win $3."
    return 0, "No prize."


money = 6
while money > 1:
    n = int(input("Your number (10-99, 0 to stop): "))
    if n == 0:
        break
    elif n in range(10, 100):
        drawn = str(random.randint(1, 9)) + str(random.randint(0, 9))
        print("The draw is " + drawn)
        won, text = prize(str(n), drawn)
        money += won - 2
        print(text)
        print(f"Money: ${money}")
    else:
        print("Not a ticket.")
print(f"You leave with ${money}.")
