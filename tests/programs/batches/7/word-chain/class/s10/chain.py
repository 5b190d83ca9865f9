chain = ["apple"]
letter = "e"
total = 0
word = ""
while word != "stop":
    word = input("Word after {}: ".format(chain[-1]))
    if word != "stop":
        if len(word) < 3:
            print("Too short.")
        elif word[0] != letter:
            print("It must start with {}.".format(letter))
        elif word in chain:
            print("Already used.")
            break
        else:
            chain.append(word)
            letter = word[-1]
            total += len(word)
            print("Points: {}".format(total))
print("Chain length: {}".format(len(chain)))
