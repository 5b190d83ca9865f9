import random

def legal(n):
    return [k for k in (1, 2, 3) if k <= n]

def person(n):
    while (k := int(input("Take how many? "))) not in legal(n):
        print("You can't take that many.")
    return k

def machine(n):
    k = random.choice(legal(n))
    print("Computer takes %d." % k)
    return k

while (pile := int(input("Sticks to start with: "))) not in range(10, 31):
    pass
turn = 0
while pile:
    pile -= [person, machine][turn](pile)
    print("Sticks left: %d" % pile)
    turn = 1 - turn
print(["You win!", "Computer wins!"][turn])
