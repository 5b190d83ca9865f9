WINS = [{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {1, 4, 7}, {2, 5, 8}, {3, 6, 9}, {1, 5, 9}, {3, 5, 7}]
own = {"X": set(), "O": set()}

def show():
    for n in range(1, 10):
        print("X" if n in own["X"] else "O" if n in own["O"] else ".", end=" " if n % 3 else "\n")

show()
for p in "XOXOXOXOX":
    while True:
        n = int(input(f"Player {p}, square: "))
        if not 1 <= n <= 9:
            print("No such square.")
        elif n in own["X"] | own["O"]:
            print("That square is taken.")
        else:
            break
    own[p].add(n)
    show()
    if any(w <= own[p] for w in WINS):
        print(p, "wins!")
        break
else:
    print("Draw.")
