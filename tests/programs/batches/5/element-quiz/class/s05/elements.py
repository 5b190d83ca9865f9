import random

names = ["Hydrogen", "Helium", "Carbon", "Sodium", "Potassium", "Iron", "Silver", "Gold"]
symbols = ["H", "He", "C", "Na", "K", "Fe", "Ag", "Au"]
order = list(range(8))
random.shuffle(order)
good = 0
for k in order[:5]:
    reply = input("Type the symbol of " + names[k] + ": ")
    if reply == symbols[k]:
        good = good + 1
        print("Yes, that's it.")
    else:
        print("No, that's not it.")
print("Final score:", good, "of 5")
