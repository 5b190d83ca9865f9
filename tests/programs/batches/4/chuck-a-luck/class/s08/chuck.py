import random
print("Step right up to Chuck-a-luck!")
money = 10
rnd = 1
while money:
    print(f"--- Round {rnd} ---")
    print(f"You have {money} chips.")
    wager = int(input("Your wager (0 quits)? "))
    while wager > money or wager < 0:
        print("You can't wager that.")
        wager = int(input("Your wager (0 quits)? "))
    if wager == 0:
        break
    lucky = int(input("Pick a face, 1 to 6: "))
    while lucky > 6 or lucky < 1:
        print("A die has no such face.")
        lucky = int(input("Pick a face, 1 to 6: "))
    roll = random.choices([1, 2, 3, 4, 5, 6], k=3)
    print("The cage shows", roll)
    if lucky in roll:
        money += wager * roll.count(lucky)
        print(f"Nice, you won {wager * roll.count(lucky)} chips!")
    else:
        money -= wager
        print(f"Too bad, you lost {wager} chips.")
    rnd += 1
print(f"You cash out with {money} chips." if money else "All your chips are gone. Game over.")
