while True:
    count = int(input("Number of squares on a side: "))
    if count < 2 or count > 8:
        print("That does not fit.")
        continue
    scale = int(input("Size of each square: "))
    if scale < 1 or scale > 4:
        print("That does not fit.")
        continue
    break

even = ""
odd = ""
for i in range(count):
    even += "#."[i % 2] * scale
    odd += ".#"[i % 2] * scale
for i in range(count * scale):
    print(odd if i // scale % 2 else even)
print((count * count + 1) // 2, "squares are dark.")
