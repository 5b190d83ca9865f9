from random import randint
score = 0
turns = 0
while score <= 30:
    turns = turns + 1
    print("Turn " + str(turns))
    t = 0
    going = True
    while going:
        a = input("Roll or hold (r/h)? ")
        if a == "r":
            x = randint(1, 6)
            print("You rolled " + str(x))
            if x == 1:
                print("Bust!")
                going = False
            else:
                t = t + x
                print("Turn total: " + str(t))
        elif a == "h":
            score = score + t
            going = False
    print("Score: " + str(score))
print("You finished in " + str(turns) + " turns.")
