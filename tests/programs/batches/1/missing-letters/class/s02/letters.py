import random
import string
words = [w.strip() for w in open("words.txt")]
secret = words[random.randint(1, len(words) - 1)]
used = []
lives = 6
while True:
    view = [c if c in used else "_" for c in secret]
    if "_" not in view:
        print("You win! The word was " + secret + ".")
        break
    if lives == 0:
        print("You lose! The word was " + secret + ".")
        break
    print("Word:", *view)
    print("Lives:", lives)
    g = input("Letter: ")
    if g not in list(string.ascii_lowercase):
        print("One letter, please.")
    elif g in used:
        print("Already tried.")
    elif g in secret:
        used.append(g)
        print("Yes!")
    else:
        used.append(g)
        lives -= 1
        print("No!")
