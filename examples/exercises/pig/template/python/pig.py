def main():
    # Write your game here.
    pass


main()
