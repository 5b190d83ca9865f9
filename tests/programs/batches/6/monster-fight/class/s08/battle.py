import random

life = 30
goblin = 25
bite = random.randint(2, 7)

print("A goblin jumps out!")
while True:
    print(f"Life {life} | Goblin {goblin}")
    move = input("1 = attack, 2 = heal, 3 = flee: ")
    while move not in ["1", "2", "3"]:
        print("Huh?")
        move = input("1 = attack, 2 = heal, 3 = flee: ")
    if move == "1":
        slash = random.randint(3, 8)
        goblin = goblin - slash
        print("You slash it for", slash)
        if goblin <= 0:
            print("The goblin is dead. You won.")
            break
    elif move == "2":
        rest = random.randint(4, 9)
        life = min(life + rest, 30)
        print("You rest for", rest)
    else:
        print("You got away.")
        break
    life = life - bite
    print("It bites you for", bite)
    if life <= 0:
        print("You died.")
        break
