import re

EXTRA = {"D": 1, "G": 1, "B": 2, "C": 2, "M": 2, "P": 2, "F": 3, "H": 3, "V": 3, "W": 3, "Y": 3,
         "K": 4, "J": 7, "X": 7, "Q": 9, "Z": 9}

player = input("Who is playing? ")
print(f"Hi, {player}!")
total = 0
while (word := input("Word (0 to stop): ")) != "0":
    if not re.fullmatch("[A-Za-z]+", word):
        print("Letters only.")
        continue
    word = word.upper()
    # every letter is worth at least 1
    score = len(word)
    for c in word:
        score += EXTRA.get(c, 0)
    if len(word) >= 7:
        print("Bonus!")
        score += 50
    total += score
    print(f"{word} scores {score}")
print(f"Total: {total}")
print(f"See you, {player}.")
