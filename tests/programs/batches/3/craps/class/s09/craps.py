from random import choices

def tirar():
    input("Pulsa Intro para tirar los dados...")
    d = choices(range(1, 7), k=2)
    print("Dados: {} y {}, suma {}".format(d[0], d[1], sum(d)))
    return sum(d)

def partida():
    punto = tirar()
    if punto in [7, 11]:
        return True
    if punto in [2, 3, 12]:
        return False
    print("Tu punto es", punto)
    while True:
        t = tirar()
        if t == 7 or t == punto:
            return t == punto

print("Has ganado." if partida() else "Has perdido.")
