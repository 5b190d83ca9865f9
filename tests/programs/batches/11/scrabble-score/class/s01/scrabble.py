import string

GROUPS = {"AEILNORSTU": 1, "DG": 2, "BCMP": 3, "FHVWY": 4, "K": 5, "JX": 8, "QZ": 10}


def value(letter):
    for group in GROUPS:
        if letter in group:
            return GROUPS[group]


scores = []
word = input("Word (0 to stop): ")
while word != "0":
    if all(c in string.ascii_letters for c in word):
        points = sum(value(c) for c in word.upper())
        if len(word) > 6:
            print("Bonus!")
            points += 50
        print(word.upper(), "scores", points)
        scores.append(points)
    else:
        print("Letters only.")
    word = input("Word (0 to stop): ")
print("Total:", sum(scores))
