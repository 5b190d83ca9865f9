import random


def turn(tiles):
    print("Open: " + " ".join(map(str, tiles)))
    dice = random.choices(range(1, 7), k=2)
    print("You rolled {} and {}".format(*dice))
    while True:
        picks = [int(p) for p in input("Tiles to shut (0 to stop): ").split()]
        if picks == [0]:
            return False
        if sum(picks) == sum(dice) and all(p in tiles and picks.count(p) == 1 for p in picks):
            for p in picks:
                tiles.remove(p)
            return True
        print("Not allowed.")


name = input("What is your name? ")
print("Good luck, " + name + "!")
tiles = list(range(1, 10))
while tiles and turn(tiles):
    pass
if tiles:
    print("Penalty:", sum(tiles))
else:
    print("You shut the box!")
