import random

winner = random.randint(1, 3)
while True:
    guess = int(input("Pick a door (1-3): "))
    if guess in range(4):
        break

options = []
for n in [1, 2, 3]:
    if n != guess and n != winner:
        options.append(n)
random.shuffle(options)
goat = options[0]
print("Door %d has a goat." % goat)

while True:
    a = input("Switch (y/n)? ")
    if a == "y" or a == "n":
        break
final = guess
if a == "y":
    for n in [1, 2, 3]:
        if n != guess and n != goat:
            final = n
print("The car was behind door %d." % winner)
if final == winner:
    print("You win!")
else:
    print("You lose.")
