import random

GOAL = 30


def play_turn():
    """Roll until the player holds or a 1 comes up. Return the points won."""
    pot = 0
    while True:
        die = random.randint(1, 6)
        print(f"You rolled {die}.")
        if die == 1:
            print("Bust!")
            return 0
        pot += die
        print(f"Pot: {pot}")
        if input("Roll or hold (r/h)? ") == "h":
            return pot


def main():
    print(f"Pig: bank {GOAL} points to win.")
    score = 0
    turns = 0
    while score < GOAL:
        turns += 1
        score += play_turn()
        print(f"Score: {score}")
    print(f"You won! Turns taken: {turns}")


main()
