from fractions import Fraction


def lire():
    while True:
        haut, barre, bas = input("Entrez une fraction : ").partition("/")
        try:
            x, y = int(haut), int(bas)
        except ValueError:
            continue
        if y > 0 and 0 <= x <= y:
            return Fraction(x, y)


niveau = int(lire() * 100 + Fraction(1, 2))
if niveau <= 1:
    print("Niveau : E")
elif niveau >= 99:
    print("Niveau : F")
else:
    print("Niveau :", niveau, "%")
