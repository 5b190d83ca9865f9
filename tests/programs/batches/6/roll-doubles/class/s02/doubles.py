from random import choices

FACES = [1, 2, 3, 4, 5, 6]

history = [choices(FACES, k=2)]
while history[-1][0] != history[-1][1]:
    history.append(choices(FACES, k=2))

for first, second in history:
    print("You rolled", first, "and", second)
print("Doubles! Number of rolls:", len(history))
