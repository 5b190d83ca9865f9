import random

count = 1
d1 = random.randint(1, 6)
d2 = random.randint(1, 6)
while d1 != d2:
    print("You rolled " + str(d1) + " and " + str(d2))
    d1 = random.randint(1, 6)
    d2 = random.randint(1, 6)
    count += 1
print("Doubles! Number of rolls: " + str(count))
