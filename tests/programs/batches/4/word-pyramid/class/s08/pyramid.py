more = "y"
while more == "y":
    word = input("Your word: ")
    if len(word) < 2:
        print("That word is too short.")
        continue
    line = back = ""
    count = 0
    for letter in word:
        line += letter
        back = letter + back
        print(line)
        if letter in ["a", "e", "i", "o", "u"]:
            count += 1
    while len(line) > 1:
        line = line[:-1]
        print(line)
    print("Number of vowels:", count)
    print("Palindrome:", "yes" if back == word else "no")
    more = input("Go again? (y/n) ")
