from random import choice

FACES = [1, 2, 3, 4, 5, 6]
print("All aboard for Boston!")
while True:
    n = int(input("Number of rounds to play: "))
    if n in range(1, 6):
        break
    print("Sorry, that is not allowed.")

winners = []
for r in range(n):
    print()
    print(f"--- Round {r + 1} ---")
    totals = []
    for who in ["P1", "P2"]:
        kept = []
        while len(kept) < 3:
            throw = [choice(FACES) for i in range(3 - len(kept))]
            kept.append(max(throw))
            print(f"{who} threw {throw}, setting aside {kept[-1]}")
        totals.append(sum(kept))
        print(f"{who} total: {sum(kept)}")
    if totals[0] == totals[1]:
        print("It's a draw!")
    else:
        winners.append("P1" if totals[0] > totals[1] else "P2")
        print(winners[-1], "takes this one!")
print("Final result:", winners.count("P1"), "-", winners.count("P2"))
