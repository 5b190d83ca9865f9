def disegna(k, spazi):
    riga = " " * spazi + str(k) * (2 * k - 1)
    print(riga)
    if k == 1:
        return 1
    dentro = disegna(k - 1, spazi + 1)
    print(riga)
    return dentro + 2 * (2 * k - 1)


n = int(input("Grandezza (1-9): "))
while n not in range(1, 10):
    print("Valore non ammesso.")
    n = int(input("Grandezza (1-9): "))
cifre = disegna(n, 0)
print("Cifre disegnate:", cifre)
