name = input("Your name, please: ")
print("Welcome to the bank, " + name)
money = 100
ops = 0
option = 0
while option != 4:
    print("\n1. Pay in\n2. Take out\n3. Show balance\n4. Exit")
    option = int(input("Select an option: "))
    if option == 1:
        x = int(input("How much to pay in? "))
        if x > 0:
            money += x
            ops += 1
            print(f"You now have ${money:.2f}")
        else:
            print("The amount has to be more than zero.")
    elif option == 2:
        x = int(input("How much to take out? "))
        if x < 1:
            print("The amount has to be more than zero.")
        elif money - x - 2 < 0:
            print("You don't have enough money.")
        else:
            money -= x + 2
            ops += 1
            print(f"You now have ${money:.2f}")
    elif option == 3:
        print(f"Your balance is ${money:.2f}")
    elif option != 4:
        print("That's not on the menu.")
print(f"You made {ops} transactions. Goodbye!")
