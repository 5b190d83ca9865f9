import random

def one_turn():
    points = 0
    while True:
        c = input("Roll or hold (r/h)? ")
        if c == "h":
            return points
        if c != "r":
            continue
        d = random.choice([1, 2, 3, 4, 5, 6])
        print("You rolled", d)
        if d == 1:
            print("Bust!")
            return 0
        points += d
        print("Turn total:", points)

bank = n = 0
while bank < 30:
    n += 1
    print("Turn", n)
    bank += one_turn()
    print("Score:", bank)
print(f"You finished in {n} turns.")
