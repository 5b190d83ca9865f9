import random

with open("words.txt") as file:
    word = random.choice(file.read().split())
letters = list(word)
random.shuffle(letters)
print("Jumble:", "".join(letters))
for _ in range(3):
    if input("Your guess: ") == word:
        print("Correct!")
        break
    print("Wrong.")
else:
    print("The word was", word)
