values = {}
for letters, v in [("aeilnorstu", 1), ("dg", 2), ("bcmp", 3), ("fhvwy", 4), ("k", 5), ("jx", 8), ("qz", 10)]:
    for letter in letters:
        values[letter] = v

total = 0
done = False
while not done:
    word = input("Word (0 to stop): ").lower()
    if word == "0":
        done = True
    elif not word.isalnum():
        print("Letters only.")
    else:
        score = 0
        for letter in word:
            score += values[letter]
        if len(word) >= 7:
            score += 50
            print("Bonus!")
        total += score
        print(f"{word.upper()} scores {score}")
print(f"Total: {total}")
