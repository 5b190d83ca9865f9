b = ["."] * 9

def draw():
    print(b[0], b[1], b[2])
    print(b[3], b[4], b[5])
    print(b[6], b[7], b[8])

def won(p):
    for i in range(3):
        if b[3 * i] == b[3 * i + 1] == b[3 * i + 2] == p or b[i] == b[i + 3] == b[i + 6] == p:
            return True
    return b[0] == b[4] == b[8] == p or b[2] == b[4] == b[6] == p

turn = "X"
draw()
while True:
    s = int(input("Player " + turn + ", square: "))
    if s < 1 or s > 9:
        print("No such square.")
        continue
    if b[s - 1] != ".":
        print("That square is taken.")
        continue
    b[s - 1] = turn
    draw()
    if "." not in b:
        print("Draw.")
        break
    if won(turn):
        print(turn + " wins!")
        break
    turn = "O" if turn == "X" else "X"
