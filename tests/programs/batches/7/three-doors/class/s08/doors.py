import random


def ask(prompt, allowed, convert):
    while True:
        value = convert(input(prompt))
        if value in allowed:
            return value


def main():
    doors = {1, 2, 3}
    car, goat_a, goat_b = random.sample([1, 2, 3], 3)
    pick = ask("Pick a door (1-3): ", doors, int)
    opened = goat_b if pick == goat_a else goat_a
    print("Door {} has a goat.".format(opened))
    if ask("Switch (y/n)? ", {"y", "n"}, str) == "y":
        pick = (doors - {pick, opened}).pop()
    print("The car was behind door {}.".format(car))
    print("You win!" if pick == car else "You lose.")


if __name__ == "__main__":
    main()
