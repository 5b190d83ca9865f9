import random


def play():
    car = random.randint(1, 3)
    door = -1
    while door < 1 or door > 3:
        door = int(input("Choose door 1, 2 or 3: "))
    goat = car
    while goat == car or goat == door:
        goat = random.randint(1, 3)
    print("The host shows you a goat behind door", goat)
    swap = ""
    while swap not in ("y", "n"):
        swap = input("Swap to the other door? (y/n) ")
    print("The car is behind door", car)
    if (swap == "y") != (door == car):
        print("The car is yours!")
    else:
        print("Bad luck, you get a goat.")


name = input("What is your name? ")
print("Welcome to the show, " + name + "!")
play()
while input("Play again? (y/n) ") == "y":
    play()
print("Goodbye!")
