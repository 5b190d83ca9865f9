import random

class Hand:
    def __init__(self, label):
        self.label, self.total = label, 0

    def take(self):
        n = 1 + int(random.random() * 10)
        self.total += n
        print(self.label, n)

while True:
    you, bank = Hand("You draw"), Hand("Dealer draws")
    you.take()
    you.take()
    print("Your total:", you.total)
    choice = ""
    while choice != "s" and you.total <= 20:
        choice = input("Hit or stand (h/s)? ")
        if choice == "h":
            you.take()
            print("Your total:", you.total)
        elif choice != "s":
            print("Please type h or s.")
    if you.total >= 22:
        print("Bust! You lose.")
    else:
        while bank.total < 17:
            bank.take()
        print("Dealer total:", bank.total)
        lead = 1 if bank.total > 21 else you.total - bank.total
        print("You win!" if lead > 0 else "Dealer wins." if lead < 0 else "Tie.")
    if input("Play again? (y/n) ") != "y":
        print("Thanks for playing.")
        break
