import random
with open("words.txt", encoding="utf-8") as f:
    lista = [p.strip() for p in f if p.strip()]
random.shuffle(lista)
palavra = lista.pop()
print("Letras:", "".join(sorted(palavra, key=lambda c: random.random())))
vidas = 3
while vidas > 0:
    if input("Seu palpite: ") == palavra:
        print("Acertou!")
        break
    print("Errado.")
    vidas -= 1
if vidas == 0:
    print("A palavra era", palavra)
