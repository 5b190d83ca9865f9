def convert(text):
    x, y = map(int, text.split("/"))
    if y < 1 or x < 0 or x > y:
        raise ValueError
    whole, rest = divmod(100 * x, y)
    if rest * 2 >= y:
        whole += 1
    return whole


def gauge(percent):
    if 1 < percent < 99:
        return str(percent) + "%"
    return "E" if percent <= 1 else "F"


def main():
    while True:
        try:
            print(gauge(convert(input("Fraction: "))))
            return
        except ValueError:
            pass


if __name__ == "__main__":
    main()
