import random

word = random.choice(["apple", "banana", "cherry", "grape", "lemon", "melon"])
tried = set()
lives = 6
while lives > 0 and not set(word) <= tried:
    print("Word:", " ".join(c if c in tried else "_" for c in word))
    print("Lives:", lives)
    letter = input("Letter: ")
    while len(letter) != 1 or not letter.isalpha():
        letter = input("Letter: ")
    if letter in tried:
        print("Already tried.")
    elif letter in word:
        print("Yes!")
    else:
        print("No!")
        lives -= 1
    tried.add(letter)

if lives > 0:
    print(f"You won! The word was {word}.")
else:
    print(f"You lost. The word was {word}.")
