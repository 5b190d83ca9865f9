import random


class Game:
    def __init__(self):
        self.word = random.sample(["apple", "banana", "cherry", "grape", "lemon", "melon"], 1)[0]
        self.tried = ""
        self.lives = 6

    def pattern(self):
        return [c if c in self.tried else "_" for c in self.word]

    def guess(self, letter):
        if letter in self.tried:
            return "Already tried."
        self.tried += letter
        if letter in self.word:
            return "Yes!"
        self.lives -= 1
        return "No!"


game = Game()
while game.lives and "_" in game.pattern():
    print("Word: %s\nLives: %d" % (" ".join(game.pattern()), game.lives))
    answer = ""
    while len(answer) != 1 or not answer.isalpha():
        answer = input("Letter: ")
    print(game.guess(answer))
print("%s The word was %s." % ("You won!" if game.lives else "You lost.", game.word))
