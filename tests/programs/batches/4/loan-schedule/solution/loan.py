def ask(prompt):
    value = int(input(prompt))
    while value < 1:
        print("Must be positive.")
        value = int(input(prompt))
    return value

left = ask("Loan: ")
payment = ask("Monthly payment: ")
month = 0
with open("schedule.txt", "w") as out:
    while left > 0:
        month += 1
        paid = min(payment, left)
        left -= paid
        out.write(f"Month {month}: paid {paid}, left {left}\n")
print("Months needed:", month)
