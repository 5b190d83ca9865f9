import random

def draw(who):
    card = random.randint(1, 10)
    print(who, card)
    return card

total = draw("You draw") + draw("You draw")
print("Your total:", total)
while total < 21:
    answer = input("Hit or stand (h/s)? ")
    if answer == "s":
        break
    if answer == "h":
        total += draw("You draw")
        print("Your total:", total)
    else:
        print("Please type h or s.")
if total > 21:
    print("Bust! You lose.")
else:
    dealer = 0
    while dealer < 17:
        dealer += draw("Dealer draws")
    print("Dealer total:", dealer)
    if dealer > 21 or dealer < total:
        print("You win!")
    elif dealer == total:
        print("Tie.")
    else:
        print("Dealer wins.")
