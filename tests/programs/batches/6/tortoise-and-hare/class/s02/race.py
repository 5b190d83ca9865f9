import random

t = 0
h = 0
tick = 1
result = ""
while t < 20 or h < 20:
    t += random.randint(1, 2)
    luck = random.randint(1, 10)
    if luck <= 5:
        h += 0
    elif luck <= 8:
        h += 2
    else:
        h += 5
    print("Tick %d: tortoise %d, hare %d" % (tick, t, h))
    if result == "":
        if t >= 20 and h >= 20:
            result = "It's a tie!"
        elif t >= 20:
            result = "The tortoise wins!"
        elif h >= 20:
            result = "The hare wins!"
    tick += 1
print(result)
