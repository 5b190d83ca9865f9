import random
import sys
wanted = int(sys.argv[1])
if wanted < 1 or wanted > 13:
    print("Invalid hand size (1-13).")
    sys.exit(1)
names = [str(i) for i in range(2, 11)] + ["Jack", "Queen", "King", "Ace"]
cards = set()
while len(cards) < wanted:
    cards.add(random.randint(0, 51))
total = 0
for c in sorted(cards):
    print(names[c // 4], "of", ["Clubs", "Diamonds", "Hearts", "Spades"][c % 4])
    if c // 4 >= 9:
        total += c // 4 - 8
print("Hand value:", total)
print("Good luck!")
