while len(w := input("Word: ")) < 2:
    print("Too short.")
n = len(w)
for i in range(1 - n, n):
    print(w[:n - abs(i)])
print("Vowels:", sum(c in "aeiou" for c in w))
print("Palindrome." if w == w[::-1] else "Not a palindrome.")
