import random

ranks = [str(n) for n in range(2, 11)] + list("JQKA")
*hand, spare = random.sample([r + s for s in "SHDC" for r in ranks], 4)
print("Your hand:", *hand)
pick = -1
while pick not in (0, 1, 2, 3):
    pick = int(input("Swap which card (1-3, 0 for none)? "))
if pick:
    hand[pick - 1] = spare
print("Final hand:", *hand)
different = len({c[:-1] for c in hand})
if different == 1:
    print("Three of a kind!")
elif different == 2:
    print("Pair!")
elif len({c[-1] for c in hand}) == 1:
    print("Flush!")
else:
    print("Nothing.")
