from random import randint
count = 0
while count not in range(10, 31):
    count = int(input("Sticks to start with: "))
over = False
while not over:
    you = int(input("Take how many? "))
    if you in [1, 2, 3] and you <= count:
        count -= you
        print(f"Sticks left: {count}")
        if count == 0:
            print("Computer wins!")
            over = True
        else:
            if count > 1:
                pc = randint(1, min(3, count))
                print(f"Computer takes {pc}.")
            else:
                pc = 1
                print("Computer takes " + pc + ".")
            count -= pc
            print(f"Sticks left: {count}")
            if count == 0:
                print("You win!")
                over = True
    else:
        print("You can't take that many.")
