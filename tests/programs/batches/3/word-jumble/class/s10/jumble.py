import random
words = []
for line in open("words.txt"):
    words.append(line.strip())
answer = words[random.randint(0, len(words) - 1)]
rest = answer
jumble = ""
while rest:
    p = random.randrange(len(rest))
    jumble += rest[p]
    rest = rest[:p] + rest[p + 1:]
print("Jumble: " + jumble)
misses = 0
while misses < 3 and input("Your guess: ") != answer:
    print("Wrong.")
    misses += 1
print("The word was " + answer if misses == 3 else "Correct!")
