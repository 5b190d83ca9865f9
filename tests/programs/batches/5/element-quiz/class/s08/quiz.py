import random


def quiz():
    deck = [["Hydrogen", "H"], ["Helium", "He"], ["Carbon", "C"], ["Sodium", "Na"],
            ["Potassium", "K"], ["Iron", "Fe"], ["Silver", "Ag"], ["Gold", "Au"]]
    random.shuffle(deck)
    score = 0
    for _ in range(5):
        name, symbol = deck.pop()
        if input(f"Symbol for {name}? ") != symbol:
            print(f"Wrong, the symbol for {name} is {symbol}.")
        else:
            score += 1
            print("Correct!")
    print(f"Score: {score}/5")


player = input("Your name: ")
print(f"Good luck, {player}!")
quiz()
while input("Play again? (y/n) ").lower().startswith("y"):
    quiz()
print("Bye!")
