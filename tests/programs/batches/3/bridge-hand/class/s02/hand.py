import random
n = int(input("How many cards? "))
if n < 1 or n > 13:
    print("Hand size must be 1 to 13.")
else:
    faces = {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}
    points = 0
    for k in random.sample(range(52), n):
        rank = k % 13 + 2
        print(faces.get(rank, rank), "of", ("Clubs", "Diamonds", "Hearts", "Spades")[k // 13])
        if rank in faces:
            points += rank - 10
    print("Points:", points)
