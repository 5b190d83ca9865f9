values = []
for question in ["Size of the loan? ", "Paid each month? "]:
    n = int(input(question))
    while n <= 0:
        print("Positive numbers only.")
        n = int(input(question))
    values.append(n)
owed, step = values
count = 0
with open("schedule.txt", "w") as fh:
    while owed > 0:
        owed = max(owed - step, 0)
        count += 1
        print(f"Month {count}: paid {step}, left {owed}", file=fh)
print(f"It takes {count} months.")
