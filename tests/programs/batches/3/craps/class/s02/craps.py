import random
FACES = [1, 2, 3, 4, 5, 6]

def throw():
    input("Press Enter to roll. ")
    one, two = random.choice(FACES), random.choice(FACES)
    print("You rolled", one, "+", two, "=", one + two)
    return one + two

again = "y"
while again == "y":
    n = throw()
    if n == 7 or n == 11:
        print("A natural. You win!")
    elif n == 2 or n == 3 or n == 12:
        print("Craps. You lose!")
    else:
        print("Your point is", n)
        m = throw()
        while m != n and m != 7:
            m = throw()
        print("You lose!" if m == 7 else "You win!")
    again = input("Play again? (y/n) ").lower()
