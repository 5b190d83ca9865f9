from random import randint

hp = 30
enemy = 25
while hp > 0 and enemy > 0:
    print("You:", hp, "HP, Monster:", enemy, "HP")
    pick = input("1) Attack 2) Heal 3) Flee: ")
    while pick != "1" and pick != "2" and pick != "3":
        print("Invalid choice.")
        pick = input("1) Attack 2) Heal 3) Flee: ")
    if pick == "3":
        print("You run away.")
        break
    if pick == "1":
        hit = randint(3, 8)
        enemy -= hit
        print(f"You hit the monster for {hit}.")
    if pick == "2":
        gain = randint(4, 9)
        hp += gain
        print(f"You heal for {gain}.")
    if enemy > 0:
        hit = randint(2, 7)
        hp -= hit
        print(f"The monster hits you for {hit}.")

if enemy <= 0:
    print("You win!")
elif hp <= 0:
    print("You lose!")
