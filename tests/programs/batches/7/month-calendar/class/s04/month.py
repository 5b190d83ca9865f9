length = None
while length not in (28, 29, 30, 31):
    length = int(input("Days in the month: "))
first = None
while first not in range(1, 8):
    first = int(input("First day (1=Mon, 7=Sun): "))

cells = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"]
cells += [""] * (first - 1)
cells += [str(n + 1) for n in range(length)]
for i in range(0, len(cells), 7):
    print("".join(cell.rjust(3) for cell in cells[i:i + 7]))
print("Sundays:", len(cells[13::7]))
