from random import randint
first, second, extra = randint(1, 10), randint(1, 10), randint(1, 10)
score = first + second
print("Card:", first)
print("Card:", second)
print("Score:", score)
while score < 21:
    key = input("h = hit, s = stand: ")
    if key == "s":
        break
    elif key == "h":
        score += extra
        print("Card:", extra)
        print("Score:", score)
    else:
        print("Invalid input")
if score <= 21:
    cpu = 0
    while cpu < 17:
        n = randint(1, 10)
        print("Dealer card:", n)
        cpu += n
    print("Dealer score:", cpu)
    if cpu > 21 or score > cpu:
        print("You won!")
    elif score < cpu:
        print("The dealer won.")
    else:
        print("Draw.")
else:
    print("Busted, you lost.")
