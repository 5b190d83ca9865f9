MENU = dict(zip(["BURGER", "VEGGIE WRAP", "HOT DOG", "FRIES", "SALAD", "LEMONADE"],
                [6.5, 5.75, 4, 2.95, 7.2, 1.85]))


def ask():
    try:
        return input("Item: ").strip().upper()
    except EOFError:
        return None


basket = []
item = ask()
while item is not None:
    if item in MENU:
        basket.append(MENU[item])
        print("Total: $" + format(sum(basket), ".2f"))
    item = ask()
print()
