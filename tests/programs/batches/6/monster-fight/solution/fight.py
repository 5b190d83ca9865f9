import random

player = 30
monster = 25
while True:
    print(f"You: {player} HP, Monster: {monster} HP")
    choice = input("1) Attack 2) Heal 3) Flee: ")
    while choice not in ("1", "2", "3"):
        print("Invalid choice.")
        choice = input("1) Attack 2) Heal 3) Flee: ")

    if choice == "1":
        damage = random.randint(3, 8)
        monster -= damage
        print(f"You hit the monster for {damage}.")
        if monster <= 0:
            print("You win!")
            break
    elif choice == "2":
        amount = random.randint(4, 9)
        player = min(30, player + amount)
        print(f"You heal for {amount}.")
    else:
        print("You run away.")
        break

    damage = random.randint(2, 7)
    player -= damage
    print(f"The monster hits you for {damage}.")
    if player <= 0:
        print("You lose!")
        break
