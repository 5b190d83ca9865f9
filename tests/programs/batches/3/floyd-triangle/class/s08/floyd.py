def triangle(size):
    row, total, number = [], 0, 1
    length = 1
    while length <= size:
        row.append(str(number))
        total += number
        number += 1
        if len(row) == length:
            print(" ".join(row))
            row = []
            length += 1
    print("Sum =", total)

while True:
    size = int(input("Size of triangle: "))
    if size > 12 or size < 1:
        print("Please choose from 1 to 12.")
        continue
    triangle(size)
    if input("Another one? (yes/no) ") != "yes":
        break
