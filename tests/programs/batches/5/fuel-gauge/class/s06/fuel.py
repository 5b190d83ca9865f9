import math

percent = None
while percent is None:
    text = input("Fraction: ")
    try:
        a, b = text.split("/")
        if 0 <= int(a) <= int(b):
            percent = math.floor(int(a) * 100 / int(b) + 0.5)
    except (ValueError, ZeroDivisionError):
        pass

if percent > 99:
    print("F")
elif percent > 1:
    print(percent, "%", sep="")
else:
    print("E")
