import random

def roll():
    input("Press Enter to roll.")
    d1 = random.randint(1, 6)
    d2 = random.randint(1, 6)
    print(f"You rolled {d1} + {d2} = {d1+d2}")
    return d1 + d2

p = roll()
if p == 7 or p == 11:
    print("You win!")
elif p <= 3 or p > 12:
    print("You lose!")
else:
    print(f"Your point is {p}")
    r = 0
    while r != 7 and r != p:
        r = roll()
    if r == p:
        print("You win!")
    else:
        print("You lose!")
