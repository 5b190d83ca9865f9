import random

puntos = 0
turno = 0
while puntos < 30:
    turno += 1
    print(f"Turno {turno}")
    tiradas = []
    while True:
        op = input("¿Tirar (r) o plantarse (h)? ")
        if op == "r":
            dado = random.randrange(6) + 1
            print(f"Has sacado un {dado}")
            if dado == 1:
                print("¡Pierdes el turno!")
                tiradas.clear()
                break
            tiradas.append(dado)
            print(f"Acumulado del turno: {sum(tiradas)}")
        elif op == "h":
            break
    puntos += sum(tiradas)
    print(f"Puntuación: {puntos}")
print(f"Has terminado en {turno} turnos.")
