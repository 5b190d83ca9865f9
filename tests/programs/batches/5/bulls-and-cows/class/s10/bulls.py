from random import sample


def play(code, tries):
    if tries == 0:
        return "Out of tries."
    text = input("Guess: ")
    while not (text.isdecimal() and len(text) == len(set(text)) == 3):
        print("Three different digits, please.")
        text = input("Guess: ")
    guess = [int(c) for c in text]
    bulls = sum(g == c for g, c in zip(guess, code))
    cows = sum(g != c and g in code for g, c in zip(guess, code))
    print("Bulls: {}, cows: {}".format(bulls, cows))
    if guess == code:
        return "You win!"
    return play(code, tries - 1)


code = sample(range(10), 3)
print(play(code, 7))
print("The code was {}{}{}.".format(*code))
