size = int(input("Enter the height: "))
while size % 2 == 0 or size < 1 or size > 21:
    print("Only odd heights from 1 to 21 please")
    size = int(input("Enter the height: "))
mark = input("Enter a symbol: ")
mid = size // 2
drawn = 0
for r in list(range(mid + 1)) + list(range(mid, -1, -1)):
    text = " " * (mid - r) + mark
    if r > 0:
        text += " " * (2 * r - 1) + mark
    drawn += text.count(mark)
    print(text)
print("Number of symbols:", drawn)
