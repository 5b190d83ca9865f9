RATE = 2.50
CAP = 18.00
TENDER = [1, 2, 5, 10, 20]

def fee_for(minutes):
    hours, rest = divmod(minutes, 60)
    if rest:
        hours += 1
    return min(CAP, hours * RATE)

def main():
    while not 0 < (minutes := int(input("Minutes parked: "))) <= 24 * 60:
        print("Invalid time.")
    if minutes <= 30:
        print("No charge.")
        return
    fee = fee_for(minutes)
    print(f"Fee: ${fee:.2f}")
    inserted = []
    while sum(inserted) < fee:
        value = int(input("Insert money: "))
        if value in TENDER:
            inserted.append(value)
            if sum(inserted) < fee:
                print(f"Still due: ${fee - sum(inserted):.2f}")
        else:
            print("Not accepted.")
    print(f"Change: ${sum(inserted) - fee:.2f}")

if __name__ == "__main__":
    main()
