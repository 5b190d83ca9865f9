import random


def main():
    total = 0
    count = 5
    while count != 0:
        input("Press Enter to roll: ")
        dice = [random.choice([1, 2, 3, 4, 5, 6]) for _ in range(count)]
        print("You rolled:", " ".join(map(str, dice)))
        twos = dice.count(2)
        fives = dice.count(5)
        if twos == 0 and fives == 0:
            total += sum(dice)
            print("You score " + str(sum(dice)) + ".")
        elif twos > 0:
            print("No points.")
        count -= twos + fives
        print("Total: " + str(total) + ", dice left: " + str(count))
    print("Drop dead! Final score: " + str(total))


main()
