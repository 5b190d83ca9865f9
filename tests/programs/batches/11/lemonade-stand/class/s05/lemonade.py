import random

money = 10
for day in [1, 2, 3, 4]:
    print("Day " + str(day) + ". You have $" + str(money) + ".")
    cups = int(input("How many cups? "))
    while not 0 <= cups <= money:
        print("You can't make that many.")
        cups = int(input("How many cups? "))
    if random.randint(1, 3) == 1:
        weather = "sunny"
        sold = min(12, cups)
    elif random.randint(1, 3) == 2:
        weather = "cloudy"
        sold = min(6, cups)
    else:
        weather = "rainy"
        sold = min(2, cups)
    money = money - cups + sold + sold
    print("It is " + weather + ". Cups sold: " + str(sold))
print("You end with $" + str(money) + ".")
if money < 10:
    print("You made a loss.")
if money == 10:
    print("You broke even.")
if money > 10:
    print("You made a profit.")
