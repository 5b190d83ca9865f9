height = int(input("Enter the height: "))
while height < 1 or height > 12:
    print("Only 1 to 12 allowed!")
    height = int(input("Enter the height: "))
count = 1
for a in range(height):
    s = 0
    text = ""
    for b in range(a + 1):
        text += str(count) + " "
        s += count
        count += 1
    print(text)
print("Sum of all numbers:", s)
