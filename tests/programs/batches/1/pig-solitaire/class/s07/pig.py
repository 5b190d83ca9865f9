import random

def game(name):
    score, turn = 0, 1
    while True:
        print(f"Turn {turn}")
        pot = 0
        while (move := input("Roll or hold (r/h)? ").lower()) != "h":
            if move == "r":
                face = 1 + int(random.random() * 6)
                print(f"You rolled {face}")
                if face == 1:
                    print("Bust!")
                    break
                pot += face
                print(f"Turn total: {pot}")
        else:
            score += pot
        print(f"Score: {score}")
        if score >= 30:
            print(f"{name}, you finished in {turn} turns.")
            return
        turn += 1

who = input("What is your name? ")
game(who)
while input("Play again? (y/n) ") == "y":
    game(who)
