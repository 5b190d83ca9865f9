import itertools
import random

todos = ["".join(p) for p in itertools.permutations("0123456789", 3)]
senha = random.choice(todos)
palpites = []
while len(palpites) < 7 and senha not in palpites:
    palpite = input("Palpite: ")
    if palpite not in todos:
        print("Digite tres algarismos diferentes.")
        continue
    palpites.append(palpite)
    touros = len([i for i in range(3) if palpite[i] == senha[i]])
    vacas = len([c for c in palpite if c in senha]) - touros
    print(f"Touros: {touros}, vacas: {vacas}")
print("Voce ganhou!" if senha in palpites else "Acabaram as tentativas.")
print(f"A senha era {senha}.")
