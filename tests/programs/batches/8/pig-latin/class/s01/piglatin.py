count = 0
word = input("Word: ")
while word != "quit":
    if word.isascii() and word.isalpha():
        word = word.lower()
        if word[0] in "aeiou":
            print("Pig Latin: " + word + "way")
        else:
            i = 0
            while word[i] not in "aeiou":
                i += 1
            print("Pig Latin: " + word[i:] + word[:i] + "ay")
        count += 1
    else:
        print("Letters only.")
    word = input("Word: ")
print("Words translated:", count)
