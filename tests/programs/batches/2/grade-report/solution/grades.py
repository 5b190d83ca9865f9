def letter(score):
    for limit, grade in ((90, "A"), (80, "B"), (70, "C"), (60, "D")):
        if score >= limit:
            return grade
    return "F"


scores = []
while True:
    score = int(input("Score (-1 to finish): "))
    if score == -1:
        break
    if 0 <= score <= 100:
        scores.append(score)
    else:
        print("Out of range.")
if scores:
    with open("report.txt", "w") as file:
        for score in scores:
            file.write(f"{score} {letter(score)}\n")
        file.write(f"Average: {sum(scores) / len(scores):.2f}\n")
        file.write(f"Highest: {max(scores)}\n")
    print(f"Saved {len(scores)} scores.")
else:
    print("No scores.")
