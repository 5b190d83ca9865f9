import random

ATTACK = [3, 4, 5, 6, 7, 8]
HEAL = [4, 5, 6, 7, 8, 9]
MONSTER = [2, 3, 4, 5, 6, 7]

hp = {"you": 30, "monster": 25}
turn = 0
ending = None
print("Welcome to Monster Fight!")
while ending is None:
    turn += 1
    print(f"--- Turn {turn} ---")
    print("You: {you} HP, Monster: {monster} HP".format(**hp))
    while (choice := input("1) Attack 2) Heal 3) Flee: ")) not in ("1", "2", "3"):
        print("Invalid choice.")
    if choice == "3":
        ending = "You run away."
        continue
    if choice == "2":
        n = random.choice(HEAL)
        hp["you"] += min(n, 30 - hp["you"])
        print(f"You heal for {n}.")
    else:
        n = random.choice(ATTACK)
        hp["monster"] -= n
        print(f"You hit the monster for {n}.")
    if hp["monster"] <= 0:
        ending = "You win!"
    else:
        n = random.choice(MONSTER)
        hp["you"] -= n
        print(f"The monster hits you for {n}.")
        if hp["you"] <= 0:
            ending = "You lose!"
print(ending)
