from random import randint

tortoise = 0
hare = 0
ticks = 0
while tortoise < 20 and hare < 20:
    ticks = ticks + 1
    tortoise = tortoise + randint(0, 2)
    x = randint(0, 9)
    if x in (5, 6, 7):
        hare = hare + 2
    if x in (8, 9):
        hare = hare + 5
    print("Tick " + str(ticks) + ": tortoise " + str(tortoise) + ", hare " + str(hare))

if tortoise >= 20 and hare >= 20:
    print("It's a tie!")
elif tortoise > hare:
    print("The tortoise wins!")
else:
    print("The hare wins!")
