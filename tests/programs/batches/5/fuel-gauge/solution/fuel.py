while True:
    try:
        top, bottom = input("Fraction: ").split("/")
        x = int(top)
        y = int(bottom)
    except ValueError:
        continue
    if y >= 1 and 0 <= x <= y:
        break

percent = (200 * x + y) // (2 * y)
if percent <= 1:
    print("E")
elif percent >= 99:
    print("F")
else:
    print(f"{percent}%")
