import random

demand = {"sunny": 12, "cloudy": 6, "rainy": 2}
cash = 10
for day in range(1, 5):
    today = random.choice(list(demand))
    print(f"Day {day} ({today}), cash: ${cash}")
    made = int(input("How much lemonade will you make? "))
    while made > cash or made < 0:
        print("That amount won't work.")
        made = int(input("How much lemonade will you make? "))
    sales = min(made, demand[today])
    cash += sales * 2 - made
    print(f"It was {today}, so you sold {sales} cups")
print(f"Cash at the end: ${cash}")
if cash > 10:
    print("Profit!")
elif cash < 10:
    print("Loss!")
else:
    print("Even!")
