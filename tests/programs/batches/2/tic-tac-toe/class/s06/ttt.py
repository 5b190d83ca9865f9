cells = list(".........")
lines = ["012", "345", "678", "036", "147", "258", "048", "246"]

def display():
    for r in range(3):
        print(*cells[r * 3:r * 3 + 3])

display()
me, other = "X", "O"
while True:
    spot = int(input(f"{me}'s turn, pick a spot: "))
    if spot < 1 or spot > 9:
        print("Out of range!")
        continue
    if cells[spot - 1] == ".":
        cells[spot - 1] = me
        display()
    else:
        print("Already used!")
    if any(all(cells[int(k)] == me for k in l) for l in lines):
        print(f"Player {me} has won")
        break
    if "." not in cells:
        print("Nobody wins")
        break
    me, other = other, me
