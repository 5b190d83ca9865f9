import random

count = 0
while count < 1 or count > 3:
    count = int(input("How many cards (1-3)? "))

for k in range(1, count + 1):
    columns = []
    for c in range(5):
        columns.append(random.sample(range(15 * c + 1, 15 * c + 16), 5))
    columns[2][2] = "**"
    print(f"Card {k}")
    print("  B  I  N  G  O")
    for row in range(5):
        for column in columns:
            print(f"{column[row]:>3}", end="")
        print()
print("Good luck!")
