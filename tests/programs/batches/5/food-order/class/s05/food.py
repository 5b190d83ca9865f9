menu = {"Burger": 6.50, "Veggie Wrap": 5.75, "Hot Dog": 4.00,
        "Fries": 2.95, "Salad": 7.20, "Lemonade": 1.85}


def main():
    owed = 0.0
    while True:
        try:
            owed += menu[input("Enter an item: ").capitalize()]
        except KeyError:
            continue
        except EOFError:
            print()
            return
        print("You owe ${:.2f}".format(owed))


main()
