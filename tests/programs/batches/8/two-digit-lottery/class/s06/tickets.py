import random

name = input("What is your name? ")
print("Good luck, " + name + "!")
balance = 6
bought = 0
while True:
    winning = random.choice(range(10, 100))
    mine = int(input("Choose 10 to 99 (0 quits): "))
    if mine == 0:
        break
    if not 9 < mine < 100:
        print("We don't sell that one.")
        continue
    bought += 1
    print(f"The machine drew {winning}.")
    if mine == winning:
        gain = 50
        print("A perfect match pays $50!")
    elif str(mine)[::-1] == str(winning):
        gain = 20
        print("Swapped digits pay $20!")
    elif any(ch in str(winning) for ch in str(mine)):
        gain = 3
        print("A shared digit pays $3.")
    else:
        gain = 0
        print("Nothing this time.")
    balance = balance - 2 + gain
    print(f"You now have ${balance}.")
    if balance < 2:
        break
print(f"Final balance: ${balance}")
print(f"Tickets bought: {bought}")
