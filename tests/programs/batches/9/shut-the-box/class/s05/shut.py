import random

tiles = list(range(1, 10))
show = True
while tiles:
    if show:
        print("Tiles left:", *tiles)
    x = random.randrange(1, 7)
    y = random.randrange(1, 7)
    print("Dice:", x, "and", y)
    chosen = [int(s) for s in input("Your tiles, or 0 to quit: ").split()]
    if chosen == [0]:
        print("Your penalty is", sum(tiles))
        break
    if sum(chosen) != x + y or len(set(chosen) & set(tiles)) != len(chosen):
        print("You can't do that.")
        show = False
        continue
    for c in chosen:
        tiles.remove(c)
    show = True
else:
    print("Box shut, well done!")
