def grade(x):
    if x >= 90:
        return "A"
    if x >= 80:
        return "B"
    if x >= 70:
        return "C"
    if x > 60:
        return "D"
    return "F"

data = []
while True:
    x = int(input("Score (-1 to finish): "))
    if 0 <= x <= 100:
        data.append(x)
    elif x == -1:
        break
    else:
        print("Out of range.")
if len(data) > 0:
    with open("report.txt", "w") as out:
        for x in data:
            out.write("{} {}\n".format(x, grade(x)))
        out.write("Average: {:.2f}\nHighest: {}\n".format(sum(data) / len(data), max(data)))
    print("Saved {} scores.".format(len(data)))
else:
    print("No scores.")
