import random

REEL = ("SEVEN", "STAR", "BELL", "LEMON", "CHERRY")

name = input("What is your name? ")
print(f"Good luck, {name}!")
purse = 100
while purse:
    print(f"You have {purse} coins.")
    stake = int(input("How much will you stake? (0 cashes out) "))
    while stake < 0 or stake > purse:
        print("You can't stake that.")
        stake = int(input("How much will you stake? (0 cashes out) "))
    if stake == 0:
        print(f"Bye, {name}. You take home {purse} coins.")
        break
    window = random.choices(REEL, k=3)
    print("[ " + " ] [ ".join(window) + " ]")
    different = len(set(window))
    if different == 1:
        purse += 10 * stake
        print(f"Three of a kind! {10 * stake} coins won.")
    elif different == 2:
        purse += stake
        print(f"Two of a kind! {stake} coins won.")
    else:
        purse -= stake
        print(f"Nothing. {stake} coins lost.")
else:
    print(f"Sorry, {name}, you are broke.")
