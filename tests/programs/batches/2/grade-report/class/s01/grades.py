from pathlib import Path
print("Gradebook helper")
marks = []
while (m := int(input("Next mark, or -1 when done: "))) != -1:
    if m in range(101):
        marks.append(m)
    else:
        print("Marks go from 0 to 100.")
if not marks:
    print("Nothing was entered.")
else:
    lines = [f"{m} {'FFFFFFDCBAA'[m // 10]}" for m in marks]
    lines.append("Average: %.2f" % (sum(marks) / len(marks)))
    lines.append("Highest: %d" % sorted(marks)[-1])
    Path("report.txt").write_text("\n".join(lines) + "\n")
    print(len(marks), "marks were written to the report.")
