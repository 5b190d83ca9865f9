import random

print("Campo minado")
lado = 0
while lado not in range(3, 9):
    lado = int(input("Tamanho do tabuleiro (3-8): "))
total = 0
while total not in range(1, lado ** 2):
    total = int(input("Quantas minas? "))

livres = [(l, c) for l in range(lado) for c in range(lado)]
minas = []
for _ in range(total):
    casa = random.choice(livres)
    livres.remove(casa)
    minas.append(casa)

tabuleiro = [["*"] * lado for _ in range(lado)]
for l, c in livres:
    tabuleiro[l][c] = str(len([1 for a, b in minas if abs(a - l) <= 1 and abs(b - c) <= 1]))
for linha in tabuleiro:
    print(" ".join(linha))
