def betrag(x):
    return f"{x:.2f} $"

minuten = 0
while minuten == 0:
    minuten = int(input("Parkdauer in Minuten: "))
    if minuten < 1 or minuten > 1440:
        print("Ungültige Zeit.")
        minuten = 0
if minuten <= 30:
    print("Kostenlos.")
else:
    preis = 0
    for _ in range(0, minuten, 60):
        preis += 2.5
    preis = min(preis, 18)
    print("Gebühr:", betrag(preis))
    bezahlt = 0
    while True:
        geld = int(input("Bitte Geld einwerfen: "))
        if geld in [1, 2, 5, 10, 20]:
            bezahlt += geld
            if bezahlt >= preis:
                break
            print("Noch offen:", betrag(preis - bezahlt))
        else:
            print("Wird nicht angenommen.")
    print("Rückgeld:", betrag(bezahlt - preis))
