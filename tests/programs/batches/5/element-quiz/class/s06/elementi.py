import random

elementi = {"H": "Hydrogen", "He": "Helium", "C": "Carbon", "Na": "Sodium",
            "K": "Potassium", "Fe": "Iron", "Ag": "Silver", "Au": "Gold"}
usciti = []
punti = 0
while len(usciti) < 5:
    simbolo = random.choice(list(elementi))
    if simbolo not in usciti:
        usciti.append(simbolo)
        risposta = input(f"Simbolo di {elementi[simbolo]}? ")
        if risposta == simbolo:
            print("Esatto!")
            punti += 1
        else:
            print(f"Sbagliato, la risposta era {simbolo}.")
print(f"Punteggio: {punti} su 5")
