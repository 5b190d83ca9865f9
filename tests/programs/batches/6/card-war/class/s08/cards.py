import random

order = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
pack = [[r, s] for r in order for s in "CDHS"]
random.shuffle(pack)

print("Higher card wins!")
total = int(input("Rounds to play (1-26): "))
while total < 1 or total > 26:
    total = int(input("Rounds to play (1-26): "))

me = 0
pc = 0
even = 0
for turn in range(total):
    a = pack.pop()
    b = pack.pop()
    print("#" + str(turn + 1), "You draw", a[0] + a[1], "and the computer draws", b[0] + b[1])
    if order.index(a[0]) > order.index(b[0]):
        print("That one is yours.")
        me += 1
    elif order.index(a[0]) < order.index(b[0]):
        print("That one is the computer's.")
        pc += 1
    else:
        print("Same rank, nobody scores.")
        even =+ 1
print("Won", me, "- lost", pc, "- tied", even)
