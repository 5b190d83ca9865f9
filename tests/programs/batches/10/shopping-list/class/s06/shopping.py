MENU = "1) Add  2) Remove  3) Show  4) Quit"
shopping = []
print(MENU)
c = input("Choice: ")
while c != "4":
    if c == "1":
        x = input("Item: ")
        if x in shopping:
            print(x + " is already on the list.")
        else:
            shopping.append(x)
            print("Added " + x + ".")
    elif c == "2":
        x = input("Item: ")
        if x not in shopping:
            print(x + " is not on the list.")
        else:
            del shopping[shopping.index(x)]
            print("Removed " + x + ".")
    elif c == "3":
        for i in range(len(shopping)):
            if len(shopping) == 0:
                print("The list is empty.")
            else:
                print(str(i + 1) + ". " + shopping[i])
    else:
        print("Invalid choice.")
    print(MENU)
    c = input("Choice: ")
print("Items to buy:", len(shopping))
