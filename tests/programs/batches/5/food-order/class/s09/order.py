menu = {"burger": 6.50, "veggie wrap": 5.75, "hot dog": 4.00,
        "fries": 2.95, "salad": 7.20, "lemonade": 1.85}
total = 0
ordering = True
while ordering:
    try:
        item = input("Item: ")
        total = total + menu.get(item.lower(), 0)
        print(f"Total: ${total:.2f}")
    except EOFError:
        ordering = False
print()
