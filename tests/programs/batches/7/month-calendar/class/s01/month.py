days = 0
while days < 28 or days > 31:
    days = int(input("Days in the month: "))
start = 0
while start < 1 or start > 7:
    start = int(input("First day (1=Mon, 7=Sun): "))

print(" Mo Tu We Th Fr Sa Su")
line = "   " * (start - 1)
sundays = 0
for d in range(1, days):
    line += str(d).rjust(3)
    if len(line) == 21:
        print(line)
        line = ""
        sundays += 1
if line != "":
    print(line)
print("Sundays:", sundays)
