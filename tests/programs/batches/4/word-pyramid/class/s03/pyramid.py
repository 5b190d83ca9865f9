mot = input("Entrez un mot : ")
while len(mot) <= 1:
    print("Trop court.")
    mot = input("Entrez un mot : ")
marches = [mot[:i] for i in range(1, len(mot))]
print("\n".join(marches + [mot] + marches[::-1]))
print("Voyelles :", sum(mot.count(v) for v in "aeiou"))
if list(mot) == list(reversed(mot)):
    print("C'est un palindrome.")
else:
    print("Ce n'est pas un palindrome.")
