def line(i, half, sym):
    if i == 0:
        print(" " * half + sym)
    else:
        print(" " * (half - i) + sym + " " * (i * 2 - 1) + sym)

while True:
    height = int(input("Height: "))
    if height > 0 and height <= 21 and height % 2 == 1:
        break
    print("Height must be odd, from 1 to 21.")
sym = input("Symbol: ")
half = height // 2
for i in range(half):
    line(i, half, sym)
for i in range(half, -1, -1):
    line(i, half, sym)
print("Symbols used:", 2 * height - 2)
