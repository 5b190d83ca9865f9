import random

CUSTOMERS = {"sunny": 12, "cloudy": 6, "rainy": 2}

money = 10
for day in range(1, 5):
    print(f"Day {day}. You have ${money}.")
    cups = int(input("How many cups? "))
    while cups < 0 or cups > money:
        print("You can't make that many.")
        cups = int(input("How many cups? "))
    weather = random.choice(["sunny", "cloudy", "rainy"])
    sold = min(cups, CUSTOMERS[weather])
    money += 2 * sold - cups
    print(f"It is {weather}. Cups sold: {sold}")

print(f"You end with ${money}.")
if money > 10:
    print("You made a profit.")
elif money < 10:
    print("You made a loss.")
else:
    print("You broke even.")
