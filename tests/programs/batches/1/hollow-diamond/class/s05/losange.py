n = int(input("Hauteur : "))
while n < 1 or n > 21 or n % 2 == 0:
    print("La hauteur doit être impaire, de 1 à 21.")
    n = int(input("Hauteur : "))
c = input("Symbole : ")
m = n // 2
grille = [[" "] * n for _ in range(n)]
total = 0
for y in range(n):
    for x in range(n):
        if abs(x - m) + abs(y - m) == m:
            grille[y][x] = c
            total += 1
for ligne in grille:
    print("".join(ligne).rstrip())
print("Symboles utilisés :", total)
