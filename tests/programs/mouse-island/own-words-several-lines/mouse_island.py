import random

print("~~~ Will the mouse escape, drown, or get stuck? ~~~")
n = int(input("Energy: "))
print("The mouse has", n, "moves to find a bridge and escape. Watch out for the water!")
x = y = used = 0
print("Position: x =", x, "y =", y)
while True:
    if x in (-7, 0, 7) and y in (-7, 0, 7) and (x, y) != (0, 0):
        print("Home and dry, without falling in the water!")
        break
    if abs(x) > 7 or abs(y) > 7:
        print("Oh no, it missed the bridge. Glub glub.")
        break
    if used == n:
        print("The mouse never escaped. It fell asleep.")
        break
    used += 1
    way = random.choice(["north", "south", "east", "west"])
    x += {"east": 1, "west": -1}.get(way, 0)
    y += {"north": 1, "south": -1}.get(way, 0)
    print("--- Turn", used, "of", n, "---")
    print("It heads", way + ",", "with", n - used, "moves left")
    print("Position: x =", x, "y =", y)
    if 7 in (abs(x), abs(y)):
        print("It can see the water from here.")
print("Moves used:", used)
print("Moves left:", n - used)
