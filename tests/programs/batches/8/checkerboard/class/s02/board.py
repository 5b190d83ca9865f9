print("Checkerboard printer")
side = int(input("How many squares across? "))
while side not in range(2, 9):
    print("It must be from 2 to 8.")
    side = int(input("How many squares across? "))
width = int(input("How big is a square? "))
while width not in range(1, 5):
    print("It must be from 1 to 4.")
    width = int(input("How big is a square? "))

strip = ("#" * width + "." * width) * side
black = 0
for r in range(side):
    start = width * (r % 2)
    line = strip[start:start + side * width]
    black += line.count("#") // width
    for repeat in range(width):
        print(line)
print("The board has", black, "black squares.")
