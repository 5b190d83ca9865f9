import random

tiles = list(range(1, 10))
while tiles:
    print("Open:", *tiles)
    a = random.randint(1, 6)
    b = random.randint(1, 6)
    print(f"You rolled {a} and {b}")
    while True:
        picks = [int(x) for x in input("Tiles to shut (0 to stop): ").split()]
        if picks == [0]:
            break
        if sum(picks) == a + b and len(set(picks)) == len(picks) and all(p in tiles for p in picks):
            break
        print("Not allowed.")
    if picks == [0]:
        break
    for p in picks:
        tiles.remove(p)

if tiles:
    print(f"Penalty: {sum(tiles)}")
else:
    print("You shut the box!")
