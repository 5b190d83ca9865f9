import random
c = 10
while c > 0:
    print("Chips: " + str(c))
    b = int(input("Bet (0 to stop): "))
    while not (b >= 0 and b <= c):
        print("Bad bet.")
        b = int(input("Bet (0 to stop): "))
    if b == 0:
        print("You leave with " + str(c) + " chips.")
        break
    n = int(input("Number (1-6): "))
    if n < 1 or n > 6:
        print("Bad number.")
        continue
    text = "Dice:"
    m = 0
    for i in range(3):
        d = random.randrange(1, 7)
        text += " " + str(d)
        if d == n:
            m += 1
    print(text)
    if m == 0:
        c -= b
        print("You lose " + str(b))
    else:
        c += m * b
        print("You win " + str(m * b))
if c == 0:
    print("You are broke.")
