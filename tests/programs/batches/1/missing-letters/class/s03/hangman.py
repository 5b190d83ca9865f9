import random
name = input("Hi! What's your name? ")
print("Good luck,", name)
pool = open("words.txt").read().splitlines()
random.shuffle(pool)
answer = pool.pop()
missing = set(answer)
seen = ""
misses = 0
while missing and misses < 6:
    print(f"You have {6 - misses} lives left")
    print(" ".join("_" if c in missing else c for c in answer))
    g = input("Guess a letter > ")
    if not (len(g) == 1 and g.isascii() and g.isalpha()):
        print("That is not a single letter.")
    elif g in seen:
        print("You guessed that one before.")
    else:
        seen += g
        if g in missing:
            missing.remove(g)
            print("Good guess!")
        else:
            misses += 1
            print("Sorry, not in the word.")
if missing:
    print("Game over, you lost. It was", answer)
else:
    print("Congratulations, you won! It was", answer)
