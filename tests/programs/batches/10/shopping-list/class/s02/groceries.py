def add(basket):
    thing = input("What do you need? ")
    if basket.count(thing) == 0:
        basket.append(thing)
        print("OK,", thing, "was written down")
    else:
        print("You already have", thing)


def remove(basket):
    thing = input("What should I cross off? ")
    try:
        basket.remove(thing)
        print("OK,", thing, "was crossed off")
    except ValueError:
        print("I can't find", thing)


def show(basket):
    if len(basket) == 0:
        print("Nothing here yet")
    for i in range(len(basket)):
        print(str(i + 1) + ") " + basket[i])


basket = []
actions = {"1": add, "2": remove, "3": show}
print("My grocery helper")
while True:
    print("\n1 - add something\n2 - cross something off\n3 - see the list\n4 - exit")
    pick = input("> ")
    if pick == "4":
        break
    if pick in actions:
        actions[pick](basket)
    else:
        print("That is not on the menu")
print("You have", len(basket), "thing(s) to buy. Bye!")
