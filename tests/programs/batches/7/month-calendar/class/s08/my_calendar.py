total = int(input("Number of days: "))
while total < 28 or total > 31:
    print("Invalid number of days.")
    total = int(input("Number of days: "))

weekday = int(input("Weekday of the first (1-7): "))
while weekday < 1 or weekday > 7:
    print("Invalid weekday.")

print(" Mo Tu We Th Fr Sa Su")
for i in range(weekday - 1):
    print("   ", end="")
count = 0
for date in range(1, total + 1):
    print(format(date, "3d"), end="")
    if weekday == 7:
        print()
        count += 1
    weekday = weekday % 7 + 1
if weekday != 1:
    print()
print("Number of Sundays:", count)
