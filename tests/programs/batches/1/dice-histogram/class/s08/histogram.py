import random
import sys

def main(n):
    print("Welcome to the dice lab!")
    if n < 1:
        print("Need at least one roll.")
        return
    freq = [0 for _ in range(11)]
    while sum(freq) < n:
        freq[sum(random.choices(range(1, 7), k=2)) - 2] += 1
    for total, f in enumerate(freq, start=2):
        print("%d: (%d) %s" % (total, f, "*" * f))
    print("Most common: %d" % (freq.index(max(freq)) + 2))
    print("Thanks for rolling.")

main(int(sys.argv[1]))
