import secrets
import sys


def compare(guess, secret):
    return 0 if guess == secret else 1 if guess > secret else -1


def play(secret, used=1):
    if used > 7:
        return f"Out of tries. The number was {secret}."
    text = input("Your guess: ")
    if not 1 <= int(text) <= 100:
        print("From 1 to 100, please.")
        return play(secret, used)
    order = compare(int(text), secret)
    if order == 0:
        return f"Correct! Tries used: {used}"
    print("Too high." if order > 0 else "Too low.")
    return play(secret, used + 1)


while True:
    print("I am thinking of a number from 1 to 100. You have 7 tries.")
    print(play(100 - secrets.randbelow(100)))
    if input("Play again? (y/n) ") != "y":
        sys.exit("Goodbye!")
