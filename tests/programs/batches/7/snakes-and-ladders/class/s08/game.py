import random
import sys

me = 0
throws = 0
while me < 20:
    choice = input("r = roll, q = quit > ")
    if choice == "q":
        print("Game abandoned on square", me)
        sys.exit()
    if choice != "r":
        continue
    dice = random.randint(1, 6)
    throws += 1
    print("You threw a", dice)
    me += dice
    if me > 20:
        print("Too high, no move")
        me -= dice
    if me == 3:
        me = 11
        print("You found a ladder")
    if me == 8:
        me = 15
        print("You found a ladder")
    if me == 13:
        me = 5
        print("A snake got you")
    if me == 18:
        me = 9
    print("Current square:", me)
print("You win after", throws, "throws")
