print("Diamond maker")
while True:
    h = int(input("How tall should it be? "))
    if h in range(1, 22, 2):
        break
    print("Please give an odd number between 1 and 21.")
ch = input("Which character? ")
k = h // 2
top = [" " * k + ch]
for i in range(1, k + 1):
    top.append(" " * (k - i) + ch + " " * (2 * i - 1) + ch)
rows = top + top[-2::-1]
print("\n".join(rows))
print("I drew", "".join(rows).count(ch), "characters.")
