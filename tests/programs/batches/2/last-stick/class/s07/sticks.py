import random

def main():
    sticks = int(input("Sticks to start with: "))
    while sticks > 30 or sticks < 10:
        sticks = int(input("Sticks to start with: "))
    move = 0
    while sticks != 0:
        if move % 2 == 0:
            take = int(input("Take how many? "))
            while take < 0 or take > 3 or take > sticks:
                print("You can't take that many.")
                take = int(input("Take how many? "))
        else:
            take = random.randint(1, 3 if sticks > 3 else sticks)
            print("Computer takes " + str(take) + ".")
        sticks = sticks - take
        print("Sticks left: " + str(sticks))
        move += 1
    print("You win!" if move % 2 == 0 else "Computer wins!")

main()
