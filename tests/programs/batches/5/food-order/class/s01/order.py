menu = {"Burger": 6.5, "Veggie Wrap": 5.75, "Hot Dog": 4.0,
        "Fries": 2.95, "Salad": 7.2, "Lemonade": 1.85}
order = {}

try:
    while True:
        food = input("Item: ").title()
        if food in menu:
            order[food] = menu[food]
            print("Total: $%.2f" % sum(order.values()))
except EOFError:
    print()
