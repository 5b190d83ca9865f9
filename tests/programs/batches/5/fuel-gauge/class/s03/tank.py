print("Fuel gauge")
while True:
    answer = input("How full is the tank (X/Y)? ")
    pieces = answer.split("/")
    if len(pieces) == 2 and pieces[0].isdecimal() and pieces[1].isdecimal():
        x = int(pieces[0])
        y = int(pieces[1])
        if x <= y:
            break
    print("That is not a valid fraction.")

level = int(100 * x / y + 0.5)
if level >= 99:
    print("The gauge shows F")
elif level <= 1:
    print("The gauge shows E")
else:
    print("The gauge shows " + str(level) + "%")
