import random

VALORI = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
mazzo = [(forza, nome + seme) for forza, nome in enumerate(VALORI) for seme in "CDHS"]
mazzo.sort(key=lambda carta: random.random())

mani = 0
while mani < 1 or mani > 26:
    mani = int(input("Quante mani (1-26)? "))

vinte = perse = pari = 0
for n in range(1, mani + 1):
    tua, sua = mazzo.pop(), mazzo.pop()
    print(f"Mano {n}: tu {tua[1]}, computer {sua[1]}")
    if tua[0] > sua[0]:
        vinte += 1
        print("Vinci tu.")
    elif tua[0] < sua[0]:
        perse += 1
        print("Vince il computer.")
    else:
        pari += 1
        print("Pareggio.")
print(f"Vinte: {vinte}, perse: {perse}, pareggi: {pari}")
