import random

RANGES = {1: (0, 9), 2: (10, 99), 3: (100, 999)}


def get_level():
    while True:
        try:
            level = int(input("Level: "))
        except ValueError:
            continue
        if level in RANGES:
            return level


def generate_integer(level):
    if level not in RANGES:
        raise ValueError(level)
    return random.randint(*RANGES[level])


def is_solved(x, y):
    for _ in range(3):
        try:
            if int(input(f"{x} + {y} = ")) == x + y:
                return True
        except ValueError:
            pass
        print("EEE")
    print(f"{x} + {y} = {x + y}")
    return False


def main():
    level = get_level()
    score = sum(is_solved(generate_integer(level), generate_integer(level)) for _ in range(10))
    print(f"Score: {score}")


if __name__ == "__main__":
    main()
