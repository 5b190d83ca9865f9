def pedir(texto):
    while True:
        n = int(input(texto))
        if n >= 1:
            return n
        print("Debe ser mayor que cero.")

deuda = pedir("Importe de la deuda: ")
cuota = pedir("Cuota mensual: ")
f = open("schedule.txt", "w")
mes = 0
while deuda != 0:
    mes += 1
    if cuota > deuda:
        cuota = deuda
    deuda -= cuota
    print("Mes ", mes, ": pagado ", cuota, ", queda ", deuda, sep="", file=f)
f.close()
print("Meses necesarios:", mes)
