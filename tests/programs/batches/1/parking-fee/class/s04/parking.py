def get_minutes():
    n = int(input("Minutes parked: "))
    if n in range(1, 1440):
        return n
    print("Invalid time.")
    return get_minutes()

def pay(owed):
    while True:
        cash = int(input("Insert money: "))
        if cash in (1, 2, 5, 10, 20):
            if cash >= owed:
                return cash - owed
            owed -= cash
            print("Still due: ${:.2f}".format(owed))
        else:
            print("Not accepted.")

n = get_minutes()
if n <= 30:
    print("No charge.")
else:
    fee = min(18, -(-n // 60) * 2.5)
    print("Fee: ${:.2f}".format(fee))
    print("Change: ${:.2f}".format(pay(fee)))
