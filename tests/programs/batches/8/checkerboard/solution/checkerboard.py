def ask(prompt, low, high):
    while True:
        value = int(input(prompt))
        if low <= value <= high:
            return value
        print("Out of range.")


n = ask("Squares per side (2-8): ", 2, 8)
size = ask("Square size (1-4): ", 1, 4)
for row in range(n):
    line = ""
    for col in range(n):
        line += ("#" if (row + col) % 2 == 0 else ".") * size
    for _ in range(size):
        print(line)
print("Dark squares:", (n * n + 1) // 2)
