import random


def ask(prompt):
    while True:
        try:
            number = int(input(prompt))
        except ValueError:
            continue
        if number >= 1:
            return number


def main():
    secret = random.randint(1, ask("Level: "))
    while True:
        guess = ask("Guess: ")
        if guess < secret:
            print("Too small!")
        elif guess > secret:
            print("Too large!")
        else:
            print("Just right!")
            return


if __name__ == "__main__":
    main()
