import random
print("Let's play Pig!")
total = 0
running = 0
count = 0
while total < 30:
    count += 1
    print("This is turn", count)
    while True:
        pick = input("r = roll, h = hold: ")
        if pick == "h":
            total += running
            running = 0
            break
        elif pick == "r":
            die = random.randint(1, 6)
            print("Die:", die)
            if die == 1:
                print("Busted, too bad")
                break
            running += die
            print("So far this turn:", running)
    print("Your score is", total)
print("Done! Turns needed:", count)
