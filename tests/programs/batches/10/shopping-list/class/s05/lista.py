lista = []
seguir = True
while seguir:
    print("1) Agregar  2) Quitar  3) Ver  4) Salir")
    opcion = input("Elige: ")
    if opcion in ("1", "2"):
        cosa = input("Producto: ")
        if opcion == "1" and cosa in lista:
            print("Ya tienes " + cosa + " en la lista.")
        elif opcion == "1":
            lista = lista + [cosa]
            print("Se ha agregado " + cosa + ".")
        elif cosa in lista:
            lista = [x for x in lista if x != cosa]
            print("Se ha quitado " + cosa + ".")
        else:
            print("No tienes " + cosa + " en la lista.")
    elif opcion == "3":
        for cosa in lista:
            print(f"{lista.index(cosa) + 1}. {cosa}")
        if not lista:
            print("No hay nada en la lista.")
    elif opcion == "4":
        seguir = False
    else:
        print("Eso no vale.")
print("Productos por comprar:", len(lista))
