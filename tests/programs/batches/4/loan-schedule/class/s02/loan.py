def get(q):
    x = int(input(q))
    if x > 0:
        return x
    print("Must be positive.")
    return get(q)

loan = get("Loan: ")
pay = get("Monthly payment: ")
n = loan // pay + 1
f = open("schedule.txt", "w")
for i in range(n):
    p = min(pay, loan)
    loan = loan - p
    f.write("Month " + str(i + 1) + ": paid " + str(p) + ", left " + str(loan) + "\n")
f.close()
print("Months needed: " + str(n))
