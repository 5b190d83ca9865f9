import string


def traduzir(p):
    for i, letra in enumerate(p):
        if letra in "aeiou":
            return p + "way" if i == 0 else p[i:] + p[:i] + "ay"
    return p + "ay"


total = 0
while True:
    palavra = input("Palavra: ")
    if palavra == "quit":
        break
    if all(c in string.ascii_letters for c in palavra):
        print("Resultado:", traduzir(palavra.lower()))
        total += 1
    else:
        print("Apenas letras.")
print("Palavras traduzidas:", total)
