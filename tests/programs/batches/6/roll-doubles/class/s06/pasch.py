import random


def wurf():
    return random.randrange(6) + 1, random.randrange(6) + 1


anzahl = 0
x, y = 0, 1
while x != y:
    x, y = wurf()
    anzahl += 1
    print(f"Gewuerfelt: {x} und {y}")
print(f"Pasch! Anzahl der Wuerfe: {anzahl}")
