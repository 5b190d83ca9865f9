import random

car = random.randint(1, 3)

pick = int(input("Pick a door (1-3): "))
while pick < 1 or pick > 3:
    pick = int(input("Pick a door (1-3): "))

opened = random.choice([d for d in (1, 2, 3) if d != pick and d != car])
print(f"Door {opened} has a goat.")

answer = input("Switch (y/n)? ")
while answer not in ("y", "n"):
    answer = input("Switch (y/n)? ")
if answer == "y":
    pick = 6 - pick - opened

print(f"The car was behind door {car}.")
if pick == car:
    print("You win!")
else:
    print("You lose.")
