from random import randrange
house = []
while sum(house) < 17:
    house.append(randrange(1, 11))
mine = [randrange(1, 11), randrange(1, 11)]
for c in mine:
    print(f"You draw {c}")
print(f"Your total: {sum(mine)}")
while sum(mine) < 21 and (move := input("Hit or stand (h/s)? ")) != "s":
    if move != "h":
        print("Please type h or s.")
        continue
    mine.append(randrange(1, 11))
    print(f"You draw {mine[-1]}\nYour total: {sum(mine)}")
if sum(mine) > 21:
    print("Bust! You lose.")
    raise SystemExit
for c in house:
    print(f"Dealer draws {c}")
print(f"Dealer total: {sum(house)}")
if sum(mine) < sum(house) <= 21:
    print("Dealer wins.")
elif sum(mine) == sum(house):
    print("Tie.")
else:
    print("You win!")
