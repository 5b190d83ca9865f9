import random
t = 0
for i in range(2):
    c = random.randint(1, 10)
    print("You draw", c)
    t += c
print("Your total:", t)
while t < 21:
    x = input("Hit or stand (h/s)? ")
    if x == "h":
        c = random.randint(1, 10)
        t += c
        print("You draw", c)
        print("Your total:", t)
    elif x == "s":
        break
    else:
        print("Please type h or s.")
if t > 21:
    print("Bust! You lose.")
    exit()
d = 0
while d <= 17:
    c = random.randint(1, 10)
    print("Dealer draws", c)
    d += c
print("Dealer total:", d)
if d == t:
    print("Tie.")
elif d > t and d < 22:
    print("Dealer wins.")
else:
    print("You win!")
