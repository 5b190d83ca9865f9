import random

mazzo = ["A", "B", "C"] * 2
carte = []
while mazzo:
    carte.append(mazzo.pop(random.randrange(len(mazzo))))
coperte = [1, 2, 3, 4, 5, 6]
turni = 0
while coperte:
    print("Carte:", *["*" if p in coperte else carte[p - 1] for p in range(1, 7)])
    p = int(input("Prima carta: "))
    q = int(input("Seconda carta: "))
    if p == q or p not in coperte or q not in coperte:
        print("Scelta non valida.")
    else:
        turni += 1
        print("Hai girato", carte[p - 1], "e", carte[q - 1])
        if carte[p - 1] != carte[q - 1]:
            print("Sono diverse.")
        else:
            print("Coppia!")
            coperte.remove(p)
            coperte.remove(q)
print("Hai trovato tutte le coppie in", turni, "turni.")
