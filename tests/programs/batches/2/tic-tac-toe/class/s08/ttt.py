from itertools import combinations
MAGIC = [2, 7, 6, 9, 5, 1, 4, 3, 8]

def play():
    grid = ["."] * 9
    def show():
        print()
        for k in range(0, 9, 3):
            print(" ".join(grid[k:k + 3]))
        print()
    show()
    moves = 0
    while moves < 9:
        p = "O" if moves % 2 else "X"
        k = int(input(f"Player {p}, square: "))
        if k <= 0 or k >= 10:
            print("No such square.")
        elif grid[k - 1] in "XO":
            print("That square is taken.")
        else:
            grid[k - 1] = p
            moves += 1
            show()
            mine = [m for m, c in zip(MAGIC, grid) if c == p]
            if 15 in map(sum, combinations(mine, 3)):
                print(f"{p} wins!")
                return moves
    print("Draw.")
    return moves

while True:
    print("Moves played:", play())
    if input("Play again? (y/n) ") != "y":
        break
