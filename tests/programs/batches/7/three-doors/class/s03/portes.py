from random import choice

while True:
    porte = int(input("Choisis une porte (1-3) : "))
    if 1 <= porte <= 3:
        break

voiture = choice([1, 2, 3])
autres = [1, 2, 3]
autres.remove(porte)
if voiture == autres[0]:
    ouverte = autres[1]
elif voiture == autres[1]:
    ouverte = autres[0]
else:
    ouverte = choice(autres)
autres.remove(ouverte)
print(f"La porte {ouverte} cache une chèvre.")

while True:
    reponse = input("Veux-tu changer (y/n) ? ")
    if reponse in ["y", "n"]:
        break
if reponse == "y":
    porte = autres[0]

print(f"La voiture était derrière la porte {voiture}.")
print("Gagné !" if porte == voiture else "Perdu.")
