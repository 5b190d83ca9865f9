def pig(word):
    spots = [word.find(v) for v in "aeiou" if v in word]
    if not spots:
        return word + "ay"
    cut = min(spots)
    if cut == 0:
        return word + "way"
    return word[cut:] + word[:cut] + "ay"


name = input("Your name: ")
print(f"Hi {name}, type quit when you have had enough.")
count = 0
while True:
    entry = input("Word: ")
    if entry == "quit":
        break
    elif entry.isascii() and entry.isalpha():
        count += 1
        print("Pig Latin:", pig(entry.lower()))
    else:
        print("Letters only.")
print("Words translated:", count)
print("Oodbyegay!")
