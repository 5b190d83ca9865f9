ok = False
while not ok:
    stay = int(input("Length of stay (minutes)? "))
    ok = 1 <= stay <= 1440
    if not ok:
        print("Invalid length of stay")
if stay <= 30:
    print("Nothing to pay")
else:
    left = min((stay + 59) // 60 * 250, 1800)
    print(f"Total to pay: ${left / 100:.2f}")
    while left > 0:
        d = int(input("Money? "))
        if d in (1, 2, 5, 10, 20):
            left -= d * 100
            if left > 0:
                print(f"You still owe ${left / 100:.2f}")
            elif left < 0:
                print(f"Take your change: ${-left / 100:.2f}")
        else:
            print("Rejected")
