import random

w = random.choices(range(1, 7), k=3)
print("Augen:", w[0], w[1], w[2])
versuche = 0
fertig = False
while not fertig:
    nr = int(input("Welchen neu werfen (1-3, 0 = behalten)? "))
    if nr == 0:
        fertig = True
    elif nr < 0 or nr > 3:
        print("Den gibt es nicht.")
    else:
        w[nr - 1] = random.randrange(6) + 1
        print("Augen:", w[0], w[1], w[2])
        versuche += 1
        fertig = versuche == 2

gleich = (w[0] == w[1]) + (w[0] == w[2]) + (w[1] == w[2])
punkte = sum(w)
if gleich == 3:
    print("Drilling!")
    punkte += 20
elif gleich == 1:
    print("Ein Paar.")
    punkte += 5
else:
    print("Alle verschieden.")
print("Punkte:", punkte)
