import random

def frage(text, erlaubt, fehler):
    zahl = int(input(text))
    if zahl in erlaubt:
        return zahl
    print(fehler)
    return frage(text, erlaubt, fehler)

def runde(konto):
    print("Kontostand:", konto)
    einsatz = frage("Einsatz (0 = Ende): ", range(konto + 1), "Falscher Einsatz.")
    if einsatz == 0:
        return konto
    tipp = frage("Zahl (1-6): ", range(1, 7), "Falsche Zahl.")
    wurf = [random.choice("123456") for i in range(3)]
    print("Wurf:", " ".join(wurf))
    treffer = wurf.count(str(tipp))
    if treffer == 0:
        print("Du verlierst", einsatz)
        return konto - einsatz and runde(konto - einsatz)
    print("Du gewinnst", treffer * einsatz)
    return runde(konto + treffer * einsatz)

ende = runde(10)
print(f"Du gehst mit {ende} Chips." if ende > 0 else "Du bist pleite.")
