loan = int(input("Loan: "))
while loan < 1:
    print("Must be positive.")
    loan = int(input("Loan: "))
payment = int(input("Monthly payment: "))
while payment < 0:
    print("Must be positive.")
    payment = int(input("Monthly payment: "))
months = 0
covered = 0
while covered < loan:
    covered += payment
    months += 1
with open("schedule.txt", "w") as f:
    for k in range(months):
        now = payment if payment < loan else loan
        loan -= now
        f.write(f"Month {k + 1}: paid {now}, left {loan}\n")
print("Months needed:", months)
