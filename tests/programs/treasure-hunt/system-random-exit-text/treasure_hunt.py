import sys
from random import SystemRandom

rng = SystemRandom()
chest = complex(rng.randint(-4, 4), rng.randint(-4, 4))
me = 0j
print("Welcome to treasure hunt!")
print("Treasure coordinates randomly generated...")
while True:
    gap = chest - me
    print("Manhattan distance to chest:", int(abs(gap.real) + abs(gap.imag)))
    me += {"U": 1j, "D": -1j, "L": -1, "R": 1}[input("Enter direction (U, D, L, R): ")]
    if me == chest:
        sys.exit("Treasure found!")
    if abs(me.real) > 5 or abs(me.imag) > 5:
        raise SystemExit("You reached the end of the cave... you lost!")
