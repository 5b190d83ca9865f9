import random


def get_cups(limit):
    while True:
        n = int(input("How many cups? "))
        if 0 <= n <= limit:
            return n
        print("You can't make that many.")


week = [random.randrange(3) for _ in range(4)]
money = 10
for i, w in enumerate(week):
    print("Day %d. You have $%d." % (i + 1, money))
    cups = get_cups(money)
    money -= cups
    sold = 0
    for customer in range((2, 6, 12)[w]):
        if sold < cups:
            sold += 1
            money += 2
    print("It is %s. Cups sold: %d" % (("rainy", "cloudy", "sunny")[w], sold))
print("You end with $%d." % money)
if money == 10:
    print("You broke even.")
else:
    print("You made a profit." if money > 10 else "You made a loss.")
