print("Welcome to Word Chain!")
player = input("What's your name? ")
print(f"Hi {player}, type stop when you have had enough.")

chain = ["apple"]
score = 0
playing = True
while playing:
    tail = chain[len(chain) - 1]
    word = input(f"The last word is {tail}. Your word: ")
    if word == "stop":
        playing = False
    elif len(word) >= 3:
        if word[0] == tail[-1]:
            if chain.count(word) == 0:
                chain = chain + [word]
                score += len(word)
                print(f"Nice! You have {score} points.")
            else:
                print("No repeats, please.")
        else:
            print(f"The first letter should be {tail[-1]}.")
    else:
        print("Use a longer word.")
print(f"Your chain has {len(chain)} words.")
