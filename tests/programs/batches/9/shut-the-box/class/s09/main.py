import random

is_open = {n: True for n in range(1, 10)}
new_turn = True
while True:
    left = [n for n in is_open if is_open[n]]
    if left == []:
        print("You shut the box!")
        break
    if new_turn:
        print("Open:", *left)
        second, first = divmod(random.randrange(36), 6)
        print("You rolled %d and %d" % (first + 1, second + 1))
    nums = [int(t) for t in input("Tiles to shut (0 to stop): ").split()]
    if nums == [0]:
        print("Penalty: %d" % sum(left))
        break
    new_turn = sum(nums) == first + second + 2 and len([n for n in left if n in nums]) == len(nums)
    if new_turn:
        for n in nums:
            is_open[n] = False
    else:
        print("Not allowed.")
