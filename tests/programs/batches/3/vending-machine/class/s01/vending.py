def number(prompt):
    try:
        return int(input(prompt))
    except ValueError:
        return 0

def pay(owed):
    while owed > 0:
        print(f"Amount due: {owed}")
        coin = number("Insert coin: ")
        if coin not in {5, 10, 25}:
            print("Coin rejected.")
        else:
            owed -= coin
    return abs(owed)

print("1. Water 65 cents", "2. Chips 80 cents", "3. Candy 105 cents", sep="\n")
while (item := number("Choice: ")) not in range(1, 4):
    print("No such item.")
print(f"Change: {pay([65, 80, 105][item - 1])}")
