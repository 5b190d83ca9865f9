from random import sample
ORDER = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
player = input("Enter your name: ")
print(f"Hello {player}, let's play cards.")
hand = sample(ORDER, 6)
print("We start with", hand[0])
points = 0
for before, after in zip(hand, hand[1:]):
    while True:
        call = input("Will the next be higher (h) or lower (l)? ").strip().lower()
        if call in ["h", "l"]:
            break
        print("Please type h or l.")
    print("I turn over", after)
    truth = "h" if ORDER.index(after) > ORDER.index(before) else "l"
    if call == truth:
        points += 1
        print("You were right!")
    else:
        print("Bad luck, you were wrong.")
print(f"Final score: {points}/5")
