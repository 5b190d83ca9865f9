text = ""
count = total = best = 0
s = int(input("Score (-1 to finish): "))
while s != -1:
    if s < 0 or s > 100:
        print("Out of range.")
    else:
        if s < 60:
            g = "F"
        elif s < 70:
            g = "D"
        elif s < 80:
            g = "C"
        elif s < 90:
            g = "B"
        else:
            g = "A"
        text += str(s) + " " + g + "\n"
        count += 1
        total += s
        if s > best:
            best = s
    s = int(input("Score (-1 to finish): "))
if count == 0:
    print("No scores.")
else:
    f = open("report.txt", "w")
    print(text + "Average:", format(total / count, ".2f"), file=f)
    print("Highest:", best, file=f)
    f.close()
    print("Saved", count, "scores.")
