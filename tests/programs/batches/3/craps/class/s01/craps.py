import random
point = None
while True:
    input("Press Enter to roll.")
    a = random.randint(1, 6)
    b = random.randint(1, 6)
    s = a + b
    print(f"You rolled {a} + {b} = {s}")
    if point is None:
        if s in (7, 11):
            print("You win!")
            break
        if s in (2, 3, 12):
            print("You lose!")
            break
        point = s
        print("Your point is", point)
    elif s == point:
        print("You win!")
        break
    elif s == 7:
        print("You lose!")
        break
