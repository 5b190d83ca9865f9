VOWELS = ["a", "e", "i", "o", "u"]
n = 0
while True:
    w = input("Type a word, or quit: ")
    if w == "quit":
        break
    if not (w.isalpha() and w.isascii()):
        print("Sorry, I can only translate letters.")
        break
    w = w.lower()
    moved = ""
    while w != "" and w[0] not in VOWELS:
        moved += w[0]
        w = w[1:]
    if moved == "":
        print("Translation:", w + "way")
    else:
        print("Translation:", w + moved + "ay")
    n += 1
print("Number of words:", n)
