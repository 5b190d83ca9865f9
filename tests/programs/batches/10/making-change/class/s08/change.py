COINS = {"Quarters": 25, "Dimes": 10, "Nickels": 5, "Pennies": 1}


def split(cents):
    result = {}
    for name, value in COINS.items():
        if cents >= value:
            result[name] = cents // value
            cents %= value
    return result


def main():
    while (price := int(input("Price in cents: "))) < 1:
        pass
    while (paid := int(input("Paid in cents: "))) < price:
        print("Not enough.")
    coins = split(paid - price)
    if not coins:
        print("No change.")
        return
    print("Change: ${:.2f}".format((paid - price) / 100))
    for name in coins:
        print(f"{name}: {coins[name]}")
    print(f"Total coins: {sum(coins.values())}")


if __name__ == "__main__":
    main()
