minutes = int(input("Minutes parked: "))
while not 1 <= minutes <= 1440:
    print("Invalid time.")
    minutes = int(input("Minutes parked: "))
if minutes <= 30:
    print("No charge.")
else:
    due = min((minutes + 59) // 60 * 2.5, 18)
    print(f"Fee: ${due:.2f}")
    while due > 0:
        money = int(input("Insert money: "))
        if money not in (1, 2, 5, 10, 20):
            print("Not accepted.")
            continue
        due -= money
        if due > 0:
            print(f"Still due: ${due:.2f}")
    print(f"Change: ${abs(due):.2f}")
