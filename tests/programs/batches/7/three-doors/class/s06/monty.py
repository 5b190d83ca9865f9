import random

print("Let's make a deal!")
doors = [1, 2, 3]
car = random.choice(doors)

mine = int(input("Your door (1-3): "))
while mine not in doors:
    mine = int(input("Your door (1-3): "))
doors.remove(mine)

host = random.choice(doors)
doors.remove(host)
print(f"Behind door {host} is a goat!")

change = input("Would you like to switch? y/n: ")
while change != "y" and change != "n":
    change = input("Would you like to switch? y/n: ")
if change == "y":
    mine = doors[0]

print(f"Car: door {car}")
if mine == car:
    print("You won!")
else:
    print("You lost!")
