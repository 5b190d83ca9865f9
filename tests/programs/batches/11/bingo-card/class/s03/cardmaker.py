import random

print("Bingo card maker")
while True:
    amount = int(input("Number of cards you want (1 to 3): "))
    if 1 <= amount <= 3:
        break
    print("I can't print that many.")

for number in range(1, amount + 1):
    card = {}
    low = 1
    for letter in "BINGO":
        pool = list(range(low, low + 15))
        random.shuffle(pool)
        card[letter] = pool[:5]
        low += 15
    card["N"][2] = "**"
    print()
    print("Here is card number", number)
    print("".join(letter.rjust(3) for letter in card))
    for r in range(5):
        print("".join(str(card[letter][r]).rjust(3) for letter in card))
print("Have fun playing!")
