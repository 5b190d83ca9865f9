import random

def scramble(text):
    chars = [c for c in text]
    random.shuffle(chars)
    return "".join(chars)

word = random.choice(open("words.txt").read().split())
print(f"Jumble: {scramble(word)}")
used = 0
found = False
while used <= 3 and not found:
    found = input("Your guess: ") == word
    used += 1
    if found:
        print("Correct!")
    else:
        print("Wrong.")
if not found:
    print(f"The word was {word}")
