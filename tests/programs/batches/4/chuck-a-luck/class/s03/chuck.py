import random

def read(msg, lo, hi):
    v = int(input(msg))
    while not lo <= v <= hi:
        print("Out of range, try again.")
        v = int(input(msg))
    return v

stack = 10
while True:
    print("Your stack:", stack)
    b = read("Bet (0 ends the game): ", 0, stack)
    if b == 0:
        print("Final stack:", stack)
        break
    g = read("Which number (1-6)? ", 1, 6)
    throw = random.sample(range(1, 7), 3)
    print("Thrown:", *throw)
    if throw.count(g) > 0:
        stack += b * throw.count(g)
        print("You gain", b * throw.count(g))
    else:
        stack -= b
        print("You lost", b)
    if stack < 1:
        print("Bankrupt!")
        break
