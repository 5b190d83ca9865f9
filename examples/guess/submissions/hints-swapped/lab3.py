import random


def main():
    number = random.randrange(20) + 1
    print("I am thinking of a number from 1 to 20.")
    done = False
    while not done:
        attempt = int(input("Your guess: "))
        if number < attempt:
            print("Too low.")
        elif number > attempt:
            print("Too high.")
        else:
            print("Correct!")
            done = True


main()
