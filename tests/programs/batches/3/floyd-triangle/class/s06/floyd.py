def get_rows():
    rows = int(input("Rows: "))
    if rows >= 1 and rows <= 12:
        return rows
    print("Rows must be 1 to 12.")
    get_rows()

seen = []
for i in range(get_rows()):
    for j in range(i + 1):
        seen.append(len(seen) + 1)
        print(seen[-1], end=" ")
    print("")
print("Total:", sum(seen))
