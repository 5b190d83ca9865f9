import random

rounds = int(input("How many rounds (1-5)? "))
if rounds < 1 or rounds > 5:
    rounds = int(input("How many rounds (1-5)? "))
p1_wins = 0
p2_wins = 0
r = 1
while r <= rounds:
    print(f"Round {r}")
    results = []
    for p in (1, 2):
        x, y, z = random.randint(1, 6), random.randint(1, 6), random.randint(1, 6)
        total = max(x, y, z)
        print(f"Player {p} rolls {x} {y} {z} and keeps {total}")
        x, y = random.randint(1, 6), random.randint(1, 6)
        total += max(x, y)
        print(f"Player {p} rolls {x} {y} and keeps {max(x, y)}")
        x = random.randint(1, 6)
        total += x
        print(f"Player {p} rolls {x} and keeps {x}")
        print(f"Player {p} scores {total}")
        results.append(total)
    if results[0] > results[1]:
        p1_wins += 1
        print("Player 1 wins the round.")
    elif results[0] < results[1]:
        p2_wins += 1
        print("Player 2 wins the round.")
    else:
        print("The round is a tie.")
    r += 1
print(f"Rounds won: {p1_wins} to {p2_wins}")
