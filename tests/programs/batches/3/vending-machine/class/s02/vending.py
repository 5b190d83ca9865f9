print("1) Wasser 65 Cent\n2) Chips 80 Cent\n3) Bonbons 105 Cent")
preis = None
while preis is None:
    preis = {"1": 65, "2": 80, "3": 105}.get(input("Ihre Wahl: ").strip())
    if preis is None:
        print("Diesen Artikel gibt es nicht.")
while preis > 0:
    print(f"Noch zu zahlen: {preis}")
    geld = input("Bitte Geld einwerfen: ").strip()
    if geld not in ["5", "10", "25"]:
        print("Wird nicht angenommen.")
        continue
    preis -= int(geld)
print(f"Wechselgeld: {abs(preis)}")
