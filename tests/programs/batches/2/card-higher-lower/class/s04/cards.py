import random
names = {11: "J", 12: "Q", 13: "K", 14: "A"}
a = random.randint(2, 14)
print("First card:", names.get(a, a))
wins = 0
rounds = 0
while rounds < 5:
    ans = input("Higher or lower (h/l)? ")
    if ans not in ("h", "l"):
        continue
    b = a
    while b == a:
        b = random.randint(2, 14)
    print("Next card:", names.get(b, b))
    if (ans == "h" and b > a) or (ans == "l" and b < a):
        wins += 1
        print("Correct!")
    else:
        print("Wrong!")
    a = b
    rounds += 1
print("You got", wins, "out of 5.")
