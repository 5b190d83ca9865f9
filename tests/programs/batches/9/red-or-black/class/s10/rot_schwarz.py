import random

werte = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Bube", "Dame", "Koenig", "Ass"]
stapel = [(f, w) for f in ["Kreuz", "Pik", "Herz", "Karo"] for w in werte]
jetons = 20
while len(stapel) > 46 and jetons > 0:
    print("Jetons:", jetons)
    einsatz = 0
    while einsatz < 1 or einsatz > jetons:
        einsatz = int(input("Einsatz: "))
    tipp = None
    while tipp not in ("r", "b"):
        tipp = input("Rot (r) oder schwarz (b)? ")
    farbe, wert = stapel.pop(random.randrange(len(stapel)))
    print("Die Karte ist", farbe, wert)
    if tipp == ("r" if farbe in ("Herz", "Karo") else "b"):
        print("Gewonnen!")
        jetons += einsatz
    else:
        print("Verloren.")
        jetons -= einsatz
if jetons == 0:
    print("Du bist pleite.")
else:
    print("Du gehst mit", jetons, "Jetons nach Hause.")
