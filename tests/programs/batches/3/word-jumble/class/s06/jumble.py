import random
f = open("words.txt")
lines = f.read().split()
f.close()
w = lines[random.randint(1, len(lines) - 1)]
print("Jumble:", "".join(random.sample(w, len(w))))
tries = 0
while True:
    g = input("Your guess: ")
    tries += 1
    if g == w:
        print("Correct!")
        break
    print("Wrong.")
    if tries == 3:
        print("The word was", w)
        break
