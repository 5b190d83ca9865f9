def ask(prompt, low, high):
    while True:
        value = int(input(prompt))
        if low <= value <= high:
            return value


days = ask("Days in the month: ", 28, 31)
first = ask("First day (1=Mon, 7=Sun): ", 1, 7)

print(" Mo Tu We Th Fr Sa Su")
print("   " * (first - 1), end="")
sundays = 0
for day in range(1, days + 1):
    print(f"{day:3}", end="")
    if (first - 1 + day) % 7 == 0:
        sundays += 1
        print()
    elif day == days:
        print()
print(f"Sundays: {sundays}")
