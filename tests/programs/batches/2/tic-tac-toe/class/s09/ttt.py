board = {n: "." for n in range(1, 10)}

def print_board():
    for n in (1, 4, 7):
        print(board[n], board[n + 1], board[n + 2])

print_board()
player = "X"
winner = None
for count in range(9):
    sq = int(input("Player %s, square: " % player))
    if sq not in board:
        print("No such square.")
    elif board[sq] != ".":
        print("That square is taken.")
    else:
        board[sq] = player
        print_board()
        for x, y, z in ((1, 2, 3), (4, 5, 6), (7, 8, 9), (1, 4, 7), (2, 5, 8), (3, 6, 9), (1, 5, 9), (3, 5, 7)):
            if board[x] == board[y] == board[z] == player:
                winner = player
        if winner:
            break
        player = "X" if player == "O" else "O"
if winner:
    print(winner + " wins!")
else:
    print("Draw.")
