from datetime import datetime


def game():
    tick = datetime.now().microsecond
    cx, cy = tick % 9 - 4, tick // 100 % 9 - 4
    x = y = moves = 0
    print("Welcome to treasure hunt!")
    print("Treasure coordinates randomly generated...")
    while x != cx or y != cy:
        print("Manhattan distance to chest:", abs(cx - x) + abs(cy - y))
        key = input("Enter direction (U, D, L, R): ")
        x += (key == "R") - (key == "L")
        y += (key == "U") - (key == "D")
        moves += 1
        if abs(x) > 5 or abs(y) > 5:
            print("You reached the end of the cave... you lost!")
            print(f"The chest was at ({cx}, {cy}).")
            return
    print("Treasure found!")
    print("It took you", moves, "steps.")


while True:
    game()
    answer = ""
    while answer not in ("yes", "no"):
        answer = input("Another game? Type yes or no: ")
    if answer == "no":
        break
