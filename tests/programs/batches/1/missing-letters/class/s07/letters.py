import random
target = random.choice(open("words.txt").read().split())
print("picked:", target)
guesses = []
left = 6
won = False
while left > 0 and not won:
    out = ""
    for c in target:
        out += (c if c in guesses else "_") + " "
    print("Current word:", out)
    print("Lives left:", left)
    g = input("Your letter: ")
    if len(g) != 1 or not "a" <= g <= "z":
        print("Type just one letter")
    elif g in guesses:
        print("You already tried that")
    else:
        guesses.append(g)
        if g in target:
            print("Correct")
            won = all(c in guesses for c in target)
        else:
            print("Wrong")
            left -= 1
print("You won!" if won else "You lost!", "The word was", target)
