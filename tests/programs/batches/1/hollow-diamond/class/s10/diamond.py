def draw(pad, gap, sym):
    row = " " * pad + sym + (" " * gap + sym if gap > 0 else "")
    print(row)
    n = row.count(sym)
    if pad > 0:
        n = 2 * n + draw(pad - 1, gap + 2, sym)
        print(row)
    return n

again = "y"
while again == "y":
    height = int(input("Height: "))
    if height % 2 == 0 or height < 1 or height > 21:
        print("Height must be odd, from 1 to 21.")
        continue
    sym = input("Symbol: ")
    print()
    n = draw(height // 2, -1, sym)
    print()
    print(f"Symbols used: {n}")
    again = input("Draw another? (y/n) ")
print("Bye!")
