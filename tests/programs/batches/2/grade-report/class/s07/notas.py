from bisect import bisect

def leer():
    notas = []
    while True:
        n = int(input("Nota (-1 para terminar): "))
        if n == -1:
            return notas
        if n < 0 or n > 100:
            print("Fuera de rango.")
            continue
        notas.append(n)

notas = leer()
if notas:
    with open("report.txt", "w") as f:
        f.writelines(f"{n} {'FDCBA'[bisect([60, 70, 80, 90], n)]}\n" for n in notas)
        f.write(f"Promedio: {sum(notas) / len(notas):.2f}\n")
        f.write(f"Nota mayor: {max(notas)}\n")
    print(f"Se guardaron {len(notas)} notas.")
else:
    print("No hay notas.")
