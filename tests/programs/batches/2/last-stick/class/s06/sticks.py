import random
print("Stick game")
while True:
    total = int(input("How many sticks on the table? "))
    if 10 <= total <= 30:
        break
player = "computer"
while total > 0:
    player = "you" if player == "computer" else "computer"
    if player == "you":
        k = int(input("How many do you take? "))
        while k not in range(1, min(3, total) + 1):
            print("Not allowed")
            k = int(input("How many do you take? "))
    else:
        k = random.randint(1, min(3, total))
        print("The computer took", k)
    total -= k
    print(total, "remaining")
if player == "you":
    print("You are the winner!")
else:
    print("The computer is the winner!")
