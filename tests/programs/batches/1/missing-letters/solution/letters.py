import random

with open("words.txt") as file:
    word = random.choice(file.read().split())
tried = set()
lives = 6
while lives > 0 and not set(word) <= tried:
    print("Word:", " ".join(c if c in tried else "_" for c in word))
    print("Lives:", lives)
    letter = input("Letter: ")
    if len(letter) != 1 or not "a" <= letter <= "z":
        print("One letter, please.")
    elif letter in tried:
        print("Already tried.")
    else:
        tried.add(letter)
        if letter in word:
            print("Yes!")
        else:
            print("No!")
            lives -= 1
if lives > 0:
    print(f"You win! The word was {word}.")
else:
    print(f"You lose! The word was {word}.")
