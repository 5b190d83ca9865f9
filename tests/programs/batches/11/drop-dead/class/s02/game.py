import random


def play(count, total):
    if count == 0:
        return total
    faces = random.choices(range(1, 7), k=count)
    input("Press Enter to roll: ")
    print("You rolled: " + " ".join(str(f) for f in faces))
    alive = [f for f in faces if f not in (2, 5)]
    if len(alive) == count:
        total += sum(faces)
        print("You score %d." % sum(faces))
    else:
        print("No points.")
    print("Total: %d, dice left: %d" % (total, len(alive)))
    return play(len(alive), total)


print("Drop dead! Final score: %d" % play(5, 0))
