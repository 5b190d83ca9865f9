import random

car = random.randrange(3) + 1
door = 0
while door not in [1, 2, 3]:
    door = int(input("Pick a door (1-3): "))

for d in range(1, 4):
    if d != door and d != car:
        goat = d
        break
print("Door", goat, "has a goat.")

for d in range(1, 4):
    if d != door and d != goat:
        other = d

sw = ""
while sw != "y" and sw != "n":
    sw = input("Switch (y/n)? ")
if sw == "y":
    door = other
print("The car was behind door " + str(car) + ".")
if door == car:
    print("You win!")
else:
    print("You lose.")
