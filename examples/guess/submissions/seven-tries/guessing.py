import random

hidden = random.randint(1, 20)
print("I am thinking of a number from 1 to 20.")
for _ in range(7):
    value = int(input("Your guess: "))
    if value == hidden:
        print("Correct!")
        break
    elif value > hidden:
        print("Too high.")
    else:
        print("Too low.")
else:
    print("Out of tries.")
