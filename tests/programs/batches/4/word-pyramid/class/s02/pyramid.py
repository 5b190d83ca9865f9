print("Pyramid maker")
while True:
    s = input("Give me a word: ")
    if len(s) >= 2:
        break
    print("Not long enough.")
for k in range(1, len(s) + 1):
    print(s[0:k])
for k in range(len(s) - 1, 1, -1):
    print(s[0:k])
print("Vowel count =", len([x for x in s if x in "aeiou"]))
print("That's a palindrome!" if s == s[::-1] else "That's no palindrome.")
