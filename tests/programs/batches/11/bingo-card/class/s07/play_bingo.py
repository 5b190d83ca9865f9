import random

starts = [1, 16, 31, 46, 61]
wanted = int(input("How many bingo cards? "))
if wanted < 1 or wanted > 3:
    print("Choose 1, 2 or 3.")
    wanted = int(input("How many bingo cards? "))
made = 0
while made < wanted:
    made += 1
    print("Your card", made)
    print("  B  I  N  G  O")
    on_card = []
    for y in range(5):
        text = ""
        for x in range(5):
            value = starts[x] + random.randrange(15)
            while value in on_card:
                value = starts[x] + random.randrange(15)
            on_card.append(value)
            text += " **" if x == y == 2 else str(value).rjust(3)
        print(text)
print("Best of luck!")
