import re

name = input("What is your name? ")
print("Hello, " + name + "!")
again = "y"
while again == "y":
    found = re.fullmatch(r"(\d+)/(\d+)", input("Fraction: "))
    if not found:
        continue
    x = int(found.group(1))
    y = int(found.group(2))
    if y == 0 or x > y:
        continue
    percent = (1000 * x // y + 5) // 10
    if percent <= 1:
        print("E")
    elif percent >= 99:
        print("F")
    else:
        print(f"{percent}%")
    again = input("Check another tank? (y/n) ").lower()
