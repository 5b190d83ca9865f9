import random

HIGHEST = 100
TRIES = 7


def compare(guess, secret):
    if guess < secret:
        return -1
    if guess > secret:
        return 1
    return 0


def main():
    secret = random.randint(1, HIGHEST)
    print(f"I am thinking of a number from 1 to {HIGHEST}. You have {TRIES} tries.")
    for attempt in range(1, TRIES + 1):
        guess = int(input("Your guess: "))
        order = compare(guess, secret)
        if order == 0:
            print(f"Correct! Tries used: {attempt}")
            return
        if order == -1:
            print("Too low.")
        else:
            print("Too high.")
    print(f"Out of tries. The number was {secret}.")


main()
