import random

box = {1, 2, 3, 4, 5, 6, 7, 8, 9}
while len(box) > 0:
    print("Open:", *sorted(box))
    d1 = random.randint(1, 6)
    d2 = random.randint(1, 6)
    print("You rolled", d1, "and", d2)
    ok = False
    while not ok:
        nums = list(map(int, input("Tiles to shut (0 to stop): ").split()))
        if nums == [0]:
            print("Penalty:", sum(box))
            raise SystemExit
        ok = sum(nums) == d1 + d2
        for n in nums:
            if n not in box:
                ok = False
        if not ok:
            print("Not allowed.")
    box = box - set(nums)
print("You shut the box!")
