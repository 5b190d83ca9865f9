import random

def main():
    words = []
    for line in open("words.txt"):
        words.append(line.rstrip())
    word = random.choice(words)
    hits = ""
    misses = ""
    while len(misses) < 6:
        print("Word:", " ".join(c if c in hits else "_" for c in word))
        print("Lives:", 6 - len(misses))
        letter = input("Letter: ")
        if len(letter) != 1:
            print("One letter, please.")
        elif letter in hits + misses:
            print("Already tried.")
        elif letter in word:
            hits += letter
            print("Yes!")
            if len(hits) == len(set(word)):
                print(f"You win! The word was {word}.")
                return
        else:
            misses += letter
            print("No!")
    print(f"You lose! The word was {word}.")

main()
