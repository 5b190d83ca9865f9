import random

fruit = ["apple", "banana", "cherry", "grape", "lemon", "melon"]
secret = fruit[random.randint(0, 5)]
found = []
lives = 6
while True:
    line = "Word:"
    for ch in secret:
        line += " " + (ch if ch in found else "_")
    print(line)
    print("Lives: " + str(lives))
    g = input("Letter: ")
    while not g.isalpha() or len(g) > 1:
        g = input("Letter: ")
    if g in found:
        print("Already tried.")
    elif g in secret:
        found.append(g)
        print("Yes!")
    else:
        lives -= 1
        print("No!")
    if len(found) == len(set(secret)):
        print("You won! The word was " + secret + ".")
        break
    if lives == 0:
        print("You lost. The word was " + secret + ".")
        break
