compte = {"solde": 100, "operations": 0}

def operation(retrait):
    m = int(input("Montant : "))
    if m <= 0:
        return "Le montant doit être positif."
    if retrait:
        m = -(m + 2)
    if compte["solde"] + m < 0:
        return "Fonds insuffisants."
    compte["solde"] += m
    compte["operations"] += 1
    return f"Nouveau solde : {compte['solde']} $"

while True:
    print("1) Dépôt  2) Retrait  3) Solde  4) Quitter")
    choix = int(input("Votre choix : "))
    if choix < 1 or choix > 4:
        print("Choix inconnu.")
    elif choix < 3:
        print(operation(choix == 2))
    elif choix == 3:
        print("Solde :", compte["solde"], "$")
    else:
        print("Opérations :", compte["operations"])
        break
