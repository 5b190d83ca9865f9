cut = {"A": 90, "B": 80, "C": 70, "D": 60, "F": 0}
all_scores = []
n = int(input("Type a score, -1 to end: "))
while n >= 0:
    if n > 100:
        print("Invalid score")
    else:
        all_scores.append(n)
    n = int(input("Type a score, -1 to end: "))
if all_scores == []:
    print("No scores given")
else:
    file = open("report.txt", "w")
    for n in all_scores:
        file.write(f"{n} {[k for k in cut if n >= cut[k]][0]}\n")
    file.write(f"Average: {sum(all_scores) / len(all_scores):.2f}\n")
    file.write(f"Highest: {max(all_scores)}\n")
    file.close()
    print("Wrote", len(all_scores), "scores")
