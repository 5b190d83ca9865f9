import random

def main():
    score = 0
    turn = 0
    while score < 30:
        turn += 1
        print("Turn %d" % turn)
        subtotal = 0
        while input("Roll or hold (r/h)? ") == "r":
            roll = random.randint(1, 6)
            print("You rolled %d" % roll)
            if roll == 1:
                subtotal = 0
                print("Bust!")
                break
            subtotal += roll
            print("Turn total: %d" % subtotal)
        score += subtotal
        print("Score: %d" % score)
    print("You finished in %d turns." % turn)

main()
