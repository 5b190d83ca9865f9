import random

again = "y"
while again == "y":
    hand = [0] * 5
    total = 0
    while len(hand) > 0:
        input("Press Enter to roll: ")
        for i in range(len(hand)):
            hand[i] = random.randint(1, 6)
        print("You rolled:", *hand)
        if 2 not in hand and 5 not in hand:
            total += sum(hand)
            print(f"You score {sum(hand)}.")
        else:
            print("No points.")
            hand = [d for d in hand if d != 2 and d != 5]
        print(f"Total: {total}, dice left: {len(hand)}")
    print(f"Drop dead! Final score: {total}")
    again = input("Play again? (y/n) ").strip().lower()
print("Thanks for playing!")
