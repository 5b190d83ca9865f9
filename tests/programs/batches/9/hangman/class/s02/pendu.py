import random

mots = ["apple", "banana", "cherry", "grape", "lemon", "melon"]
random.shuffle(mots)
mot = mots[0]
cases = ["_"] * len(mot)
essais = []
vies = 6
while vies > 0 and "_" in cases:
    print("Mot :", *cases)
    print("Vies :", vies)
    lettre = ""
    while not (len(lettre) == 1 and lettre.isalpha()):
        lettre = input("Une lettre : ")
    if lettre in essais:
        print("Déjà essayée.")
        continue
    essais.append(lettre)
    if lettre in mot:
        print("Oui !")
        for i, c in enumerate(mot):
            if c == lettre:
                cases[i] = c
    else:
        print("Non !")
        vies -= 1
if vies:
    print("Gagné ! Le mot était", mot)
else:
    print("Perdu. Le mot était", mot)
