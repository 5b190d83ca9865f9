import random

climas = ["soleado", "nublado", "lluvioso"]
clientes = [12, 6, 2]
dinero = 10
for dia in range(4):
    print(f"Dia {dia + 1}. Tienes ${dinero}.")
    vasos = int(input("Cuantos vasos preparas? "))
    while vasos not in range(dinero + 1):
        print("No puedes preparar esa cantidad.")
        vasos = int(input("Cuantos vasos preparas? "))
    c = random.randint(0, 2)
    vendidos = min(vasos, clientes[c])
    dinero = dinero - vasos + vendidos * 2
    print(f"El dia esta {climas[c]}. Vasos vendidos: {vendidos}")
print(f"Terminas con ${dinero}.")
if dinero > 10:
    print("Has ganado dinero.")
elif dinero < 10:
    print("Has perdido dinero.")
else:
    print("Ni ganas ni pierdes.")
