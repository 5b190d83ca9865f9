things = []
option = ""
while option != "4":
    option = input("Add (1), remove (2), show (3) or quit (4)? ")
    if option == "1":
        word = input("Name of the item: ")
        if word not in things:
            things.append(word)
            print(word, "added")
        else:
            print(word, "is there already")
    elif option == "2":
        word = input("Name of the item: ")
        things.remove(word)
        print(word, "removed")
    elif option == "3":
        if things == []:
            print("No items")
        n = 1
        for word in things:
            print(n, "-", word)
            n += 1
    elif option != "4":
        print("Unknown option")
print("Number of items:", len(things))
