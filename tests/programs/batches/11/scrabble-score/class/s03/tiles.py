alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
worth = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10]
game = 0
while True:
    text = input("Type a word, or 0 to finish: ").upper()
    if text == "0":
        break
    if not (text.isascii() and text.isalpha()):
        print("Please use only letters.")
        break
    pts = 0
    for ch in text:
        pts += worth[alphabet.index(ch)]
    if len(text) >= 7:
        print("Long word bonus!")
        pts += 50
    print(text, "is worth", pts, "points")
    game += pts
print("All together:", game)
