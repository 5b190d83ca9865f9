from random import choice

target = choice(range(1, 21))
print("Find my number! It is between 1 and 20.")
answer = int(input("Try: "))
while answer != target:
    if answer > target:
        print("Go lower")
    else:
        print("Go higher")
    answer = int(input("Try: "))
print("You found it")
