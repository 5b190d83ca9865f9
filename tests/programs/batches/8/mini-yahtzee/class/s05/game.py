import random


def throw():
    return random.randint(1, 6)


print("Let's roll!")
cup = [throw(), throw(), throw()]
print("Your dice are", cup)
for chance in range(2):
    n = int(input("Which one do you want to throw again (0 for none)? "))
    if n == 0:
        break
    elif n in [1, 2, 3]:
        cup[n - 1] = throw()
        print("Your dice are", cup)
    else:
        print("Invalid choice.")

kinds = len(set(cup))
if kinds == 3:
    print("Nothing matches.")
    bonus = 0
elif kinds == 2:
    print("You got a pair!")
    bonus = 5
else:
    print("You got three of a kind!")
    bonus = 20
print("Final score:", sum(cup) + bonus)
