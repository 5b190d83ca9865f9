import random

answer = random.choice(("apple", "banana", "cherry", "grape", "lemon", "melon"))
print("Guess my fruit!")
print("answer =", answer)
missing = set(answer)
history = ""
chances = 6
while missing and chances:
    print("So far:", *["_" if c in missing else c for c in answer])
    print("Chances left:", chances)
    while True:
        c = input("Guess a letter: ")
        if len(c) == 1 and c.isalpha():
            break
    if c in history:
        print("You had that one before.")
    elif c in missing:
        missing.remove(c)
        print("Good guess.")
    else:
        chances -= 1
        print("Not in the word.")
    history += c
if missing:
    print("Hanged! It was", answer)
else:
    print("You got it! It was", answer)
