import random

def pesca(chi):
    c = random.choice(range(1, 11))
    print(f"{chi}: {c}")
    return c

def gioca():
    io = pesca("La tua carta")
    io += pesca("La tua carta")
    print("Il tuo totale:", io)
    while io < 21:
        r = input("Carta (h) o stai (s)? ")
        while r not in ("h", "s"):
            print("Risposta non valida.")
            r = input("Carta (h) o stai (s)? ")
        if r == "s":
            break
        io += pesca("La tua carta")
        print("Il tuo totale:", io)
    if io > 21:
        return "Hai sballato, hai perso!"
    banco = 0
    while banco < 17:
        banco += pesca("Carta del banco")
    print("Totale del banco:", banco)
    if banco == io:
        return "Pareggio."
    return "Vince il banco." if io < banco < 22 else "Hai vinto!"

print(gioca())
