import random

TABLE = {"Hydrogen": "H", "Helium": "He", "Carbon": "C", "Sodium": "Na",
         "Potassium": "K", "Iron": "Fe", "Silver": "Ag", "Gold": "Au"}


def ask(name):
    if input(f"Symbol for {name}? ") == TABLE[name]:
        print("Correct!")
        return 1
    print(f"Wrong, the symbol for {name} is {TABLE[name]}.")
    return 0


points = [ask(name) for name in random.sample(sorted(TABLE), 5)]
print(f"Score: {sum(points)}/5")
