import random

print("I am thinking of a number from 1 to 20.")
while True:
    x = random.randint(1, 20)
    y = int(input("Your guess: "))
    if y < x:
        print("Too low.")
    if y > x:
        print("Too high.")
    if y == x:
        print("Correct!")
        break
