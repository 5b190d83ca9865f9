from random import randrange

anzahl = 5
punkte = 0
while anzahl:
    input("Zum Werfen Enter druecken: ")
    wurf = sorted(randrange(6) + 1 for _ in range(anzahl))
    print("Dein Wurf:", *wurf)
    raus = wurf.count(2) + wurf.count(5)
    if raus:
        anzahl -= raus
        print("Leider keine Punkte.")
    else:
        punkte += sum(wurf)
        print("Du bekommst", sum(wurf), "Punkte.")
    print("Stand:", punkte, "- Wuerfel uebrig:", anzahl)
print("Aus! Endstand:", punkte)
