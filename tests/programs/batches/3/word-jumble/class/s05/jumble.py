from random import choice, shuffle
word = choice([x.rstrip() for x in open("words.txt")])
mixed = list(word)
shuffle(mixed)
print("Jumble:", "".join(mixed))
left = 3
while left:
    guess = input("Your guess: ")
    left -= 1
    if guess == word:
        print("Correct!")
        break
    else:
        print("Wrong.")
if left == 0:
    print("The word was", word)
