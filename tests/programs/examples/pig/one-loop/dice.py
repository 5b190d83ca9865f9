import random, time

print("Pig: bank 30 points to win.")
score = pot = turns = 0
while True:
    roll = random.choice([6, 5, 4, 3, 2, 1])
    time.sleep(0.5)
    print("You rolled " + str(roll) + ".")
    if roll > 1:
        pot += roll
        print("Pot:", pot)
        if input("Roll or hold (r/h)?\n").strip().lower().startswith("r"):
            continue
        score += pot
    else:
        print("Bust!")
    pot = 0
    turns += 1
    print("Score:", score, "\n")
    if score >= 30:
        break
print("You won! Turns taken:", turns)
input("Press Enter to close.")
