from random import choice
f = open("words.txt")
word = choice(f.readlines()).strip()
f.close()
board = ["_"] * len(word)
lives = 6
while "_" in board and lives != 0:
    print("Word: " + " ".join(board))
    print("Lives: " + str(lives))
    x = input("Letter: ")
    if len(x) != 1 or x < "a" or x > "z":
        print("One letter, please.")
    elif x in board:
        print("Already tried.")
    elif x in word:
        print("Yes!")
        for i in range(len(word)):
            if word[i] == x:
                board[i] = x
    else:
        print("No!")
        lives = lives - 1
if lives == 0:
    print("You lose! The word was " + word + ".")
else:
    print("You win! The word was " + word + ".")
