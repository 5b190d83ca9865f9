from random import randint

a = randint(-4, 4)
b = randint(-4, 4)
i = 0
j = 0
print("Bienvenue dans la chasse au trésor !")
while abs(i) <= 5 and abs(j) <= 5 and (i, j) != (a, b):
    print("Le coffre est à :")
    print(abs(a - i) + abs(b - j))
    t = input("Direction (U, D, L, R) ? ")
    if t == "U":
        j += 1
    elif t == "D":
        j -= 1
    elif t == "L":
        i -= 1
    elif t == "R":
        i += 1
if (i, j) == (a, b):
    print("Gagné !")
else:
    print("Perdu...")
