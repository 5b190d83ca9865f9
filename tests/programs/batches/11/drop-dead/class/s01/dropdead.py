import random

left = 5
total = 0
while left > 0:
    input("Press Enter to roll: ")
    roll = []
    for i in range(left):
        roll.append(random.randint(1, 6))
    print("You rolled:", *roll)
    if 2 in roll or 5 in roll:
        print("No points.")
        if 2 in roll:
            roll.remove(2)
        if 5 in roll:
            roll.remove(5)
        left = len(roll)
    else:
        print(f"You score {sum(roll)}.")
        total += sum(roll)
    print(f"Total: {total}, dice left: {left}")
print(f"Drop dead! Final score: {total}")
