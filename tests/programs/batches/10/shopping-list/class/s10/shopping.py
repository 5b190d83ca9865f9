class ShoppingList:
    def __init__(self):
        self.items = {}

    def add(self, name):
        if name in self.items:
            return "{} is already on the list.".format(name)
        self.items[name] = True
        return "Added {}.".format(name)

    def remove(self, name):
        if self.items.pop(name, False):
            return "Removed {}.".format(name)
        return "{} is not on the list.".format(name)

    def show(self):
        lines = ["{}. {}".format(i + 1, name) for i, name in enumerate(self.items)]
        return "\n".join(lines) or "The list is empty."


mine = ShoppingList()
while True:
    choice = input("1) Add  2) Remove  3) Show  4) Quit\nChoice: ")
    if choice == "4":
        break
    elif choice == "3":
        print(mine.show())
    elif choice == "2":
        print(mine.remove(input("Item: ")))
    elif choice == "1":
        print(mine.add(input("Item: ")))
    else:
        print("Invalid choice.")
print("Items to buy: {}".format(len(mine.items)))
