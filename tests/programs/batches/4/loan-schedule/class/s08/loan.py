from pathlib import Path
while (loan := int(input("Loan: "))) <= 0:
    print("Must be positive.")
while (rate := int(input("Monthly payment: "))) <= 0:
    print("Must be positive.")
full, rest = divmod(loan, rate)
lines = [f"Month {i}: paid {rate}, left {loan - i * rate}\n" for i in range(1, full + 1)]
if rest:
    lines.append(f"Month {full + 1}: paid {rest}, left 0\n")
Path("schedule.txt").write_text("".join(lines))
print(f"Months needed: {len(lines)}")
