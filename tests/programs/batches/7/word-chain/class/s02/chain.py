words = ["apple"]
points = 0
while True:
    w = input("Word after " + words[-1] + ": ")
    if w == "stop":
        break
    if len(w) <= 3:
        print("Too short.")
        continue
    if w[0] != words[-1][-1]:
        print("It must start with " + words[-1][-1] + ".")
        continue
    if w in words:
        print("Already used.")
        continue
    words.append(w)
    points = points + len(w)
    print("Points:", points)
print("Chain length:", len(words))
