import random
name = input("Who is playing? ")
again = "y"
while again == "y":
    left = int(input("Sticks to start with: "))
    if left < 10 or left > 30:
        print("Choose between 10 and 30.")
        continue
    while left:
        want = int(input("Take how many? "))
        if not 0 < want <= min(left, 3):
            print("You can't take that many.")
            continue
        left -= want
        print("Sticks left:", left)
        if not left:
            print("Computer wins!")
            break
        options = list(range(1, left + 1))[:3]
        random.shuffle(options)
        left -= options[0]
        print(f"Computer takes {options[0]}.")
        print("Sticks left:", left)
    else:
        print(f"You win, {name}!")
    again = input("Play again? (y/n) ")
