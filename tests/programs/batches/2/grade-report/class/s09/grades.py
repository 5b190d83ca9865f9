scores = []
done = False
while not done:
    entry = int(input("Score (-1 to finish): "))
    if entry == -1:
        done = True
    elif entry > 100 or entry < 0:
        print("Out of range.")
    else:
        scores += [entry]
average = sum(scores) / len(scores)
if len(scores) == 0:
    print("No scores.")
else:
    with open("report.txt", "w") as report:
        for s in scores:
            l = "A" if s > 89 else "B" if s > 79 else "C" if s > 69 else "D" if s > 59 else "F"
            print(s, l, file=report)
        print("Average: %.2f" % average, file=report)
        print("Highest:", max(scores), file=report)
    print("Saved %d scores." % len(scores))
