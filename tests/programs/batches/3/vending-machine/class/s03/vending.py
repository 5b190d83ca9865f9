name = input("Hi! What is your name? ")
items = [("Water", 65), ("Chips", 80), ("Candy", 105)]
for n, (what, price) in enumerate(items, 1):
    print(f"{n}. {what} {price} cents")
pick = int(input("Pick an item: "))
while not 1 <= pick <= 3:
    print("We don't sell that.")
    pick = int(input("Pick an item: "))
price = items[pick - 1][1]
coins = []
while sum(coins) < price:
    print(f"You still owe {price - sum(coins)} cents.")
    c = int(input("Next coin: "))
    if c in [25, 10, 5]:
        coins.append(c)
    else:
        print("That coin is no good.")
print(f"Your change is {sum(coins) - price} cents.")
print(f"Thanks, {name}!")
