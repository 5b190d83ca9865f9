import random

elements = [("Hydrogen", "H"), ("Helium", "He"), ("Carbon", "C"), ("Sodium", "Na"),
            ("Potassium", "K"), ("Iron", "Fe"), ("Silver", "Ag"), ("Gold", "Au")]
score = 0
for i in range(5):
    name, symbol = random.choice(elements)
    answer = input("Symbol for " + name + "? ")
    if answer == symbol:
        print("Correct!")
        score += 1
    else:
        print("Wrong, the symbol for " + name + " is " + symbol + ".")
print("Score: " + str(score) + "/5")
