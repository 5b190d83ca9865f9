import random
deck = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
random.shuffle(deck)
print("First card: " + deck[0])
right = 0
for i in range(1, 6):
    g = input("Higher or lower (h/l)? ")
    while g != "h" and g != "l":
        g = input("Higher or lower (h/l)? ")
    print("Next card: " + deck[i])
    if g == "h" and deck[i] > deck[i - 1] or g == "l" and deck[i] < deck[i - 1]:
        print("Correct!")
        right += 1
    else:
        print("Wrong!")
print("You got " + str(right) + " out of 5.")
