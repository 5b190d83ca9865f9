import random
CARDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
hand = random.choices(CARDS, k=2)
print("You draw %d\nYou draw %d" % tuple(hand))
print("Your total: %d" % sum(hand))
while sum(hand) <= 21:
    go = input("Hit or stand (h/s)? ")
    if go == "h":
        hand.append(random.choice(CARDS))
        print("You draw %d\nYour total: %d" % (hand[-1], sum(hand)))
    elif go == "s":
        other = []
        while sum(other) < 17:
            other.append(random.choice(CARDS))
            print("Dealer draws %d" % other[-1])
        print("Dealer total: %d" % sum(other))
        if sum(other) == sum(hand):
            print("Tie.")
        elif sum(other) > 21 or sum(hand) > sum(other):
            print("You win!")
        else:
            print("Dealer wins.")
        break
    else:
        print("Please type h or s.")
else:
    print("Bust! You lose.")
