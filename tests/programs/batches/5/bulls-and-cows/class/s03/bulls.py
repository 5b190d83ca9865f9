import random

code = ""
while len(code) < 3:
    d = str(random.randint(0, 9))
    if d not in code:
        code += d

left = 7
bulls = 0
while left > 0 and bulls < 3:
    guess = input("Guess: ")
    if len(guess) == 3 and guess.isdigit() and len(set(guess)) == 3:
        left -= 1
        bulls = 0
        cows = 0
        for i in range(3):
            if guess[i] == code[i]:
                bulls += 1
            if guess[i] in code:
                cows += 1
        print(f"Bulls: {bulls}, cows: {cows}")
    else:
        print("Three different digits, please.")
if bulls == 3:
    print("You win!")
else:
    print("Out of tries.")
print("The code was " + code + ".")
