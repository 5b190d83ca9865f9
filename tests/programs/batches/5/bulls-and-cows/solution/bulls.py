import random

DIGITS = "0123456789"


def read_guess():
    while True:
        guess = input("Guess: ")
        if len(guess) == 3 and len(set(guess)) == 3 and all(c in DIGITS for c in guess):
            return guess
        print("Three different digits, please.")


code = "".join(random.sample(DIGITS, 3))
for attempt in range(7):
    guess = read_guess()
    bulls = 0
    cows = 0
    for i in range(3):
        if guess[i] == code[i]:
            bulls += 1
        elif guess[i] in code:
            cows += 1
    print(f"Bulls: {bulls}, cows: {cows}")
    if bulls == 3:
        print("You win!")
        break
else:
    print("Out of tries.")
print(f"The code was {code}.")
