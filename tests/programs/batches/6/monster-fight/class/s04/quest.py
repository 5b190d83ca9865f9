import random


class Fighter:
    def __init__(self, name, health):
        self.name = name
        self.health = health

    def strike(self, other, low, high):
        damage = random.randrange(low, high + 1)
        other.health -= damage
        print(f"{self.name} deals {damage} damage to {other.name}.")


hero = Fighter(input("What is your name, hero? "), 30)
beast = Fighter("Grendel", 25)
print(f"Beware, {hero.name}! {beast.name} approaches.")
while hero.health > 0 and beast.health > 0:
    print(f"\nYour health: {hero.health}")
    print(f"Grendel's health: {beast.health}")
    while True:
        print("  1. Attack\n  2. Heal\n  3. Flee")
        action = input("> ").strip()
        if action in ["1", "2", "3"]:
            break
        print("Please pick from the menu.")
    if action == "3":
        print("You live to fight another day.")
        break
    if action == "1":
        hero.strike(beast, 3, 8)
    else:
        herbs = random.randrange(4, 10)
        hero.health = min(hero.health + herbs, 30)
        print(f"You find herbs worth {herbs} health.")
    if beast.health > 0:
        beast.strike(hero, 2, 7)

if beast.health <= 0:
    print("The monster is slain. Well done!")
elif hero.health <= 0:
    print("You have been defeated.")
