import random
n = 0
while n < 10 or n > 30:
    n = int(input("Sticks to start with: "))
while True:
    t = int(input("Take how many? "))
    if t < 1 or t > 3 or t > n:
        print("You can't take that many.")
        continue
    n -= t
    print("Sticks left:", n)
    if n == 0:
        print("Computer wins!")
        break
    c = min(random.randint(1, 3), n)
    n -= c
    print(f"Computer takes {c}.")
    print("Sticks left:", n)
    if n == 0:
        print("You win!")
        break
