prices = [("Burger", 6.50), ("Veggie Wrap", 5.75), ("Hot Dog", 4.00),
          ("Fries", 2.95), ("Salad", 7.20), ("Lemonade", 1.85)]

print("Welcome to the snack bar!")
for name, price in prices:
    print(f"  {name:<12} ${price:.2f}")

bill = 0
while True:
    try:
        wish = input("What would you like? ")
    except EOFError:
        break
    for name, price in prices:
        if wish.upper() == name.upper():
            bill = bill + price
            print(f"That makes ${bill:.2f} so far.")
print()
print("Enjoy your meal!")
