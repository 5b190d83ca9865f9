while True:
    n = int(input("Days in the month: "))
    if n in [28, 29, 30, 31]:
        break
while True:
    f = int(input("First day (1=Mon, 7=Sun): "))
    if f in range(1, 7):
        break

print(" Mo Tu We Th Fr Sa Su")
week = ["   "] * (f - 1)
s = 0
for day in range(1, n + 1):
    week.append("{:>3}".format(day))
    if len(week) == 7:
        print("".join(week))
        week = []
        s = s + 1
if week:
    print("".join(week))
print("Sundays: " + str(s))
