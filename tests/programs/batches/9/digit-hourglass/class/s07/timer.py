print("Hourglass maker")
n = int(input("Pick a size from 1 to 9: "))
while n < 1 or n > 10:
    print("Sorry, I can't draw that.")
    n = int(input("Pick a size from 1 to 9: "))
k = n
step = -1
total = 0
while k <= n:
    print(" " * (n - k), end="")
    for i in range(2 * k - 1):
        print(k, end="")
        total += 1
    print()
    if k == 1:
        step = 1
    k += step
print("Number of digits:", total)
