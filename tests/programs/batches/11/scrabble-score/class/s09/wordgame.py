def letter_score(c):
    if c in "QZ":
        return 10
    elif c in "JX":
        return 8
    elif c == "K":
        return 5
    elif c in "FHVWY":
        return 4
    elif c in "BCMP":
        return 3
    elif c in "DG":
        return 2
    return 1


total = 0
while True:
    w = input("Word (0 to stop): ").upper()
    if w == "0":
        print("Total: " + str(total))
        break
    if w.isascii() and w.isalpha():
        s = sum(map(letter_score, w))
        if len(w) > 7:
            print("Bonus!")
            s = s + 50
        print(w + " scores " + str(s))
        total = total + s
    else:
        print("Letters only.")
