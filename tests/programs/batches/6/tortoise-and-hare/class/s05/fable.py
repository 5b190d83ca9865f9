import random

print("On your marks, get set, go!")
turtle = rabbit = second = 0
while turtle < 20 and rabbit < 20:
    second += 1
    turtle += random.randint(1, 2)
    rabbit += random.choice([0, 0, 0, 0, 0, 2, 2, 2, 5, 5])
    print(f"[{second}] Tortoise is at {turtle} | Hare is at {rabbit}")

if turtle >= 20:
    print("Slow and steady: the tortoise takes it.")
elif rabbit >= 20:
    print("Too fast: the hare takes it.")
elif turtle >= 20 and rabbit >= 20:
    print("A dead heat.")
