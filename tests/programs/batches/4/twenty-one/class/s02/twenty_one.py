import random

def hit(total, words):
    card = random.randrange(10) + 1
    print(words + " " + str(card))
    return total + card

def main():
    player = hit(hit(0, "You draw"), "You draw")
    print("Your total: " + str(player))
    reply = None
    while player < 21 and reply != "s":
        reply = input("Hit or stand (h/s)? ")
        if reply not in ["h", "s"]:
            print("Please type h or s.")
        if reply == "h":
            player = hit(player, "You draw")
            print("Your total: " + str(player))
    if player > 21:
        print("Bust! You lose.")
        return
    dealer = 0
    while dealer < 17:
        dealer = hit(dealer, "Dealer draws")
    print("Dealer total: " + str(dealer))
    if dealer > player:
        print("Dealer wins.")
    elif dealer > 21 or dealer < player:
        print("You win!")
    else:
        print("Tie.")

main()
