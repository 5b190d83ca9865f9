import random

def ask():
    while True:
        a = input("Higher or lower (h/l)? ")
        if a in ["h", "l"]:
            return a

deck = list(enumerate(["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]))
random.shuffle(deck)
current = deck.pop(0)
print(f"First card: {current[1]}")
total = 0
for turn in range(5):
    guess = ask()
    new = deck.pop(0)
    print(f"Next card: {new[1]}")
    if guess == ("h" if new[0] > current[0] else "l"):
        print("Correct!")
        total += 1
    else:
        print("Wrong!")
print(f"You got {total} out of 5.")
