import random

letters = ["A", "A", "B", "B", "C", "C"]
random.shuffle(letters)
board = ["-"] * 6
moves = 0
print("MEMORY GAME")
print(letters)
while board != letters:
    print("Table:", " ".join(board))
    one = int(input("Pick a position: "))
    two = int(input("Pick another position: "))
    ok = one != two
    for n in (one, two):
        if n < 1 or n > 6 or board[n - 1] != "-":
            ok = False
    if not ok:
        print("Not allowed, pick again.")
        continue
    moves += 1
    print("You see", letters[one - 1], "and", letters[two - 1])
    if letters[one - 1] == letters[two - 1]:
        print("Nice, a pair!")
        board[one - 1] = letters[one - 1]
        board[two - 1] = letters[two - 1]
    else:
        print("Not a pair.")
print("Finished in", moves, "moves.")
