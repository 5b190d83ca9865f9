import random

digits = list("0123456789")
random.shuffle(digits)
secret = digits[:3]
print("I am thinking of a code. Can you crack it?")
turn = 1
cracked = False
while turn <= 7 and not cracked:
    guess = input(f"Try {turn} of 7: ")
    if not guess.isdigit() or len(guess) != 3 or len(set(guess)) < 3:
        print("That doesn't count. Use three digits with no repeats.")
        continue
    bulls = sum(1 for a, b in zip(guess, secret) if a == b)
    cows = len(set(guess) & set(secret)) - bulls
    print(bulls, "bull(s) and", cows, "cow(s)")
    cracked = bulls == 3
    turn += 1
if cracked:
    print("You cracked it!")
else:
    print("No tries left, you lose.")
print("My secret:", "".join(secret))
