h = int(input("Height: "))
while h % 2 != 1 or not 1 <= h <= 21:
    print("Height must be odd, from 1 to 21.")
    h = int(input("Height: "))
s = input("Symbol: ")
for w in list(range(1, h, 2)) + list(range(h, 0, -2)):
    row = s if w == 1 else s + " " * (w - 2) + s
    print(row.center(h))
print("Symbols used:", max(1, 2 * h - 2))
