import random

paquet = [v + c for v in "2 3 4 5 6 7 8 9 10 J Q K A".split() for c in "CDHS"]
random.shuffle(paquet)
main = [paquet.pop(), paquet.pop(), paquet.pop()]
print("Votre main :", " ".join(main))
choix = int(input("Quelle carte changer (1-3, 0 pour aucune) ? "))
while choix < 0 or choix > 3:
    choix = int(input("Quelle carte changer (1-3, 0 pour aucune) ? "))
if choix != 0:
    main[choix - 1] = paquet.pop()
print("Main finale :", " ".join(main))
v = sorted(carte[:-1] for carte in main)
if v[0] == v[2]:
    print("Brelan !")
elif all(carte[-1] == main[0][-1] for carte in main):
    print("Couleur !")
elif v[0] == v[1] or v[1] == v[2]:
    print("Paire !")
else:
    print("Rien.")
