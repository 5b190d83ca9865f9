items = []
while True:
    print("1) Add  2) Remove  3) Show  4) Quit")
    choice = input("Choice: ")
    if choice == "1":
        item = input("Item: ")
        if item in items:
            print(f"{item} is already on the list.")
        else:
            items.append(item)
            print(f"Added {item}.")
    elif choice == "2":
        item = input("Item: ")
        if item in items:
            items.remove(item)
            print(f"Removed {item}.")
        else:
            print(f"{item} is not on the list.")
    elif choice == "3":
        if not items:
            print("The list is empty.")
        for number, item in enumerate(items, 1):
            print(f"{number}. {item}")
    elif choice == "4":
        print(f"Items to buy: {len(items)}")
        break
    else:
        print("Invalid choice.")
