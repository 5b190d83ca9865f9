import random
import re

class Game:
    def __init__(self, word):
        self.word = word
        self.tried = set()

    def lives(self):
        return 6 - len(self.tried - set(self.word))

    def guess(self, text):
        if not re.fullmatch("[a-z]", text):
            return "One letter, please."
        if text in self.tried:
            return "Already tried."
        self.tried.add(text)
        return "Yes!" if text in self.word else "No!"

with open("words.txt") as f:
    game = Game(random.sample(f.read().split(), 1)[0])
while game.lives() and not game.tried.issuperset(game.word):
    print("Word:", *(c if c in game.tried else "_" for c in game.word))
    print("Lives:", game.lives())
    print(game.guess(input("Letter: ")))
print(f"You {'win' if game.lives() else 'lose'}! The word was {game.word}.")
