import random, sys
print("Welcome to Word Jumble!")
secret = random.choice(open("words.txt").read().splitlines())
print("Unscramble this:", "".join(random.sample(secret, len(secret))))
for attempt in (1, 2, 3):
    if input(f"Try {attempt} of 3: ").strip().lower() == secret:
        print("You got it!")
        sys.exit()
    print("Nope, that's not it.")
print(f"Out of tries. The answer is {secret}.")
