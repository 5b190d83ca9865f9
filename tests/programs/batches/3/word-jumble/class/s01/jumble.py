import random
with open("words.txt") as src:
    target = random.choice(src.readlines()).strip()
random.shuffle(list(target))
print("Mixed-up letters:", "".join(target))
for turn in range(3):
    if input("What is the word? ") == target:
        print("Well done!")
        quit()
    print("Not quite.")
print("The answer was", target)
