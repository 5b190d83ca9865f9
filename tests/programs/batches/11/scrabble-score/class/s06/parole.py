valori = dict(zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ",
                  [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10]))
totale = 0
while True:
    parola = input("Parola (0 per finire): ").upper()
    if parola == "0":
        break
    try:
        punti = sum(valori[c] for c in parola)
    except KeyError:
        print("Solo lettere, per favore.")
        continue
    if len(parola) >= 7:
        print("Premio!")
        punti += 50
    print(parola, "vale", punti)
    totale += punti
print("Totale:", totale)
