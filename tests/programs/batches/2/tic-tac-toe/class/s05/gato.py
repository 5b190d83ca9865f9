t = "." * 9

def mostrar(t):
    for i in (0, 3, 6):
        print(" ".join(t[i:i + 3]))

def lineas(t):
    return [t[:3], t[3:6], t[6:], t[0::3], t[1::3], t[2::3], t[0::4], t[2:7:2]]

mostrar(t)
fin = ""
while not fin:
    j = "X" if t.count(".") % 2 else "O"
    n = int(input(f"Jugador {j}, casilla: "))
    if n not in range(1, 10):
        print("Esa casilla no existe.")
    elif t[n - 1] != ".":
        print("Casilla ocupada.")
    else:
        t = t[:n - 1] + j + t[n:]
        mostrar(t)
        if j * 3 in lineas(t):
            fin = f"¡Gana {j}!"
        elif "." not in t:
            fin = "Empate."
print(fin)
