n = int(input("Nombre de lignes : "))
while n < 1 or n > 12:
    print("Il faut un nombre entre 1 et 12.")
    n = int(input("Nombre de lignes : "))
nombres = list(range(1, n * (n + 1) // 2 + 1))
somme = sum(nombres)
for taille in range(1, n + 1):
    print(" ".join(map(str, nombres[:taille])))
    nombres = nombres[taille:]
print("Somme :", somme)
