from random import randrange

ladders = {3: 11, 8: 15}
snakes = {13: 5, 18: 9}


def move(spot, steps):
    if spot + steps > 20:
        print("Overshot, you stay where you are.")
        return spot
    spot += steps
    if spot in ladders:
        print("Up the ladder you go!")
        return ladders[spot]
    if spot in snakes:
        print("Oh no, a snake!")
        return snakes[spot]
    return spot


print("Welcome to Snakes and Ladders!")
spot = 0
turn = 0
while spot != 20:
    turn += 1
    print(f"--- Turn {turn} ---")
    key = input("(r)oll or (q)uit: ")
    while key != "r" and key != "q":
        key = input("(r)oll or (q)uit: ")
    if key == "q":
        break
    steps = randrange(6) + 1
    print("Die:", steps)
    spot = move(spot, steps)
    print("Now at", spot)

if spot == 20:
    print("You made it! It took", turn, "rolls.")
else:
    print("You quit at", spot)
