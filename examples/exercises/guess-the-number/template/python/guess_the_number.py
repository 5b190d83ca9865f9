def compare(guess, secret):
    # Return -1 if the guess is too low, 1 if it is too high, and 0 if it is right.
    return 0


def main():
    # Write your game here.
    pass


main()
