dagen = int(input("Aantal dagen in de maand: "))
while not 28 <= dagen <= 31:
    dagen = int(input("Aantal dagen in de maand: "))
begin = int(input("Eerste dag (1=ma, 7=zo): "))
while not 1 <= begin <= 7:
    begin = int(input("Eerste dag (1=ma, 7=zo): "))

print(" ma di wo do vr za zo")
dag = 1
zondagen = 0
while dag <= dagen:
    regel = ""
    for kolom in range(1, 8):
        if dag == 1 and kolom < begin:
            regel += "   "
        elif dag <= dagen:
            regel += "%3d" % dag
            dag += 1
            if kolom == 7:
                zondagen += 1
    print(regel)
print("Zondagen:", zondagen)
