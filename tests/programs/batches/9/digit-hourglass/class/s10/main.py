def get_size():
    size = int(input("Size (1-9): "))
    if 0 < size < 10:
        return size
    print("Out of range.")
    return get_size()


def main():
    n = get_size()
    text = ""
    for i in range(2 * n - 1):
        k = abs(n - 1 - i) + 1
        text += (str(k) * (2 * k - 1)).rjust(n + k - 1) + "\n"
    print(text + "Digits drawn: " + str(sum(c.isdigit() for c in text)))


if __name__ == "__main__":
    main()
