import random

def sortear():
    with open("words.txt") as arq:
        palavras = arq.read().split()
    return palavras[random.randrange(len(palavras))]

def mascara(palavra, letras):
    return " ".join([c if c in letras else "_" for c in palavra])

palavra = sortear()
letras = []
vidas = 6
while vidas > 0 and "_" in mascara(palavra, letras):
    print("Palavra:", mascara(palavra, letras))
    print("Vidas:", vidas)
    l = input("Letra: ")
    if len(l) != 1 or l not in "abcdefghijklmnopqrstuvwxyz":
        print("Digite apenas uma letra.")
        continue
    if l in letras:
        print("Letra repetida.")
        continue
    letras.append(l)
    if l in palavra:
        print("Acertou!")
    else:
        print("Errou!")
        vidas -= 1
print("Você ganhou!" if vidas else "Você perdeu!", "A palavra era", palavra)
