word = input("Word: ")
while len(word) < 2:
    print("Too short.")
    word = input("Word: ")
for i in range(len(word)):
    print(word[:i + 1])
for i in range(1, len(word)):
    print(word[:-i])
v = 0
for vowel in "aeiou":
    if vowel in word:
        v += 1
print("Vowels:", v)
if word[::-1] == word:
    print("Palindrome.")
else:
    print("Not a palindrome.")
