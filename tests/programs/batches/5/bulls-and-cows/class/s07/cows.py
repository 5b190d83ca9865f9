import random


def all_different(text):
    return text[0] != text[1] and text[1] != text[2] and text[0] != text[2]


number = str(random.randint(100, 999))
while not all_different(number):
    number = str(random.randint(100, 999))

message = "Too bad, that was your last chance."
for chance in range(7):
    g = input("Your guess? ")
    while not (len(g) == 3 and g.isdigit() and all_different(g)):
        print("I need three digits, all different.")
        g = input("Your guess? ")
    b = 0
    c = 0
    for place, digit in enumerate(g):
        if number[place] == digit:
            b += 1
        elif digit in number:
            c += 1
    print("bulls =", b, "cows =", c)
    if g == number:
        message = "You got it!"
        break
print(message)
print("It was", number)
