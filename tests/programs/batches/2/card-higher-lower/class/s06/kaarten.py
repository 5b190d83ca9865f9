import random
NAMEN = "2 3 4 5 6 7 8 9 10 J Q K A".split()
gehad = []

def trek():
    k = random.randrange(13)
    while k in gehad:
        k = random.randrange(13)
    gehad.append(k)
    return NAMEN[k]

print("Eerste kaart:", trek())
goed = 0
while len(gehad) < 6:
    keuze = input("Hoger of lager (h/l)? ")
    if keuze == "h" or keuze == "l":
        print("Volgende kaart:", trek())
        if (gehad[-1] < gehad[-2]) == (keuze == "l"):
            print("Goed!")
            goed += 1
        else:
            print("Fout!")
print(f"Je had er {goed} van de 5 goed.")
