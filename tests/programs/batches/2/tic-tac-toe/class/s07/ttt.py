def show(board):
    print("{} {} {}\n{} {} {}\n{} {} {}".format(*board))

def move(board, p):
    while True:
        i = int(input("Player {}, square: ".format(p))) - 1
        try:
            if board[i] == ".":
                board[i] = p
                return
            print("That square is taken.")
        except IndexError:
            print("No such square.")

def main():
    board = ["."] * 9
    show(board)
    for n in range(9):
        p = "XO"[n % 2]
        move(board, p)
        show(board)
        for a, d in [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)]:
            if board[a] == board[a + d] == board[a + 2 * d] == p:
                print(p, "wins!")
                return
    print("Draw.")

main()
