import random

WORDS = "apple banana cherry grape lemon melon".split()


def read_letter():
    while True:
        text = input("Letter: ")
        if text.isalpha() and len(text) == 1:
            return text


def main():
    word = WORDS[random.randrange(len(WORDS))]
    good, bad = [], []
    turns = 0
    while len(bad) < 6 and any(c not in good for c in word):
        print("Word:", *(c if c in good else "_" for c in word))
        print("Lives:", 6 - len(bad))
        letter = read_letter()
        turns += 1
        if letter in good + bad:
            print("Already tried.")
        elif letter in word:
            good.append(letter)
            print("Yes!")
        else:
            bad.append(letter)
            print("No!")
    print("You lost." if len(bad) == 6 else "You won!", f"The word was {word}.")
    print("Guesses made:", turns)


main()
