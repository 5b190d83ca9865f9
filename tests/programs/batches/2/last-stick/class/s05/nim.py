from random import randrange

def spiel(rest, mensch):
    if rest == 0:
        print("Du hast gewonnen!" if mensch else "Der Computer hat gewonnen!")
        return
    grenze = min(rest, 3)
    if mensch:
        zug = int(input("Wie viele nimmst du? "))
        while not 1 <= zug <= grenze:
            print("So viele kannst du nicht nehmen.")
            zug = int(input("Wie viele nimmst du? "))
    else:
        zug = grenze - randrange(grenze)
        print(f"Der Computer nimmt {zug}.")
    print(f"Übrig: {rest - zug}")
    spiel(rest - zug, not mensch)

start = 0
while not 10 <= start <= 30:
    start = int(input("Anzahl der Hölzer am Anfang: "))
spiel(start, True)
