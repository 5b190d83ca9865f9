MENU = {
    "burger": 6.50,
    "veggie wrap": 5.75,
    "hot dog": 4.00,
    "fries": 2.95,
    "salad": 7.20,
    "lemonade": 1.85,
}

total = 0
while True:
    try:
        item = input("Item: ").lower()
    except EOFError:
        print()
        break
    if item in MENU:
        total += MENU[item]
        print(f"Total: ${total:.2f}")
