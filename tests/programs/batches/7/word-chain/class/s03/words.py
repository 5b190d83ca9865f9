current = "apple"
seen = ["apple"]
size = 1
score = 0
answer = input(f"What follows {current}? ")
while answer != "stop":
    if len(answer) < 3:
        print("That word is not long enough.")
    elif answer[0] != current[-1]:
        print(f"Your word has to begin with {current[-1]}")
    elif answer in seen:
        print("We had that one before.")
    else:
        current = answer
        size += 1
        score += len(answer)
        print("Score:", score)
    answer = input(f"What follows {current}? ")
print("Words in the chain:", size)
