h = 0
while h == 0:
    h = int(input("Height: "))
    if h < 1 or h > 21 or h % 2 == 0:
        print("Height must be odd, from 1 to 21.")
        h = 0
s = input("Symbol: ")
used = 0
for row in range(h):
    level = min(row, h - 1 - row)
    print(" " * (h // 2 - level), end="")
    if level == 0:
        print(s)
        used += 1
    else:
        print(s + " " * level + s)
        used += 2
print("Symbols used: " + str(used))
