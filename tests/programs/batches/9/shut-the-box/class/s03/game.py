from random import choice

FACES = [1, 2, 3, 4, 5, 6]


def ask(up, goal):
    while True:
        wanted = [int(w) for w in input("Which tiles go down? (0 gives up) ").split()]
        if wanted == [0]:
            return None
        if sorted(wanted) == [t for t in up if t in wanted] and sum(wanted) == goal:
            return wanted
        print("That move does not work, try another.")


print("*** Welcome to Shut the Box ***")
up = [1, 2, 3, 4, 5, 6, 7, 8, 9]
while True:
    print("Still standing:", ", ".join(str(t) for t in up))
    left, right = choice(FACES), choice(FACES)
    print(f"The dice show {left} and {right}.")
    move = ask(up, left + right)
    if move is None:
        print(f"You gave up with {sum(up)} penalty points.")
        break
    up = [t for t in up if t not in move]
    if not up:
        print("Every tile is down. You win!")
        break
