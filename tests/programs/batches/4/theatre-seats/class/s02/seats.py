zaal = [["."] * 4 for _ in range(3)]
omzet = 0
keuze = 0
while keuze != 3:
    print("1) Reserveren 2) Plattegrond 3) Stoppen")
    keuze = int(input("Keuze: "))
    if keuze == 1:
        rij = int(input("Rij: ")) - 1
        stoel = int(input("Stoel: ")) - 1
        if not (0 <= rij < 3 and 0 <= stoel < 4):
            print("Die stoel bestaat niet.")
        elif zaal[rij][stoel] == "X":
            print("Al bezet.")
        else:
            zaal[rij][stoel] = "X"
            prijs = [12, 10, 8][rij]
            omzet += prijs
            print(f"Gereserveerd voor ${prijs}")
    elif keuze == 2:
        for regel in zaal:
            print(" ".join(regel))
    elif keuze != 3:
        print("Onbekende keuze.")
print(f"Totale omzet: ${omzet}")
