import itertools
import random


def main():
    print("Welcome to the dice table!")
    for count in itertools.count(1):
        dice = [random.choice(range(1, 7)) for _ in range(2)]
        print("You rolled {} and {}".format(*dice))
        if len(set(dice)) == 1:
            print("Doubles! Number of rolls: {}".format(count))
            break
    print("Thanks for watching.")


if __name__ == "__main__":
    main()
