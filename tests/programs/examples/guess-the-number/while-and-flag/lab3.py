from random import *

def compare(a, b):
    return (a > b) - (a < b)

n = int(random() * 100) + 1
used = 0
won = False
print("I am thinking of a number from 1 to 100.  You have 7 tries.")
while not won and used < 7:
    print("Your guess:")
    c = compare(int(input()), n)
    used = used + 1
    won = c == 0
    if not won:
        print(["Too low.", "", "Too high."][c + 1])
    print()
if won:
    print("Correct! Tries used:", used)
else:
    print("Out of tries. The number was", n, ".")
