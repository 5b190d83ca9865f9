entry = input("Word: ")
if len(entry) < 2:
    print("Too short.")
else:
    size = 1
    while size < len(entry):
        print(entry[:size])
        size += 1
    while size > 0:
        print(entry[:size])
        size -= 1
    print("Vowels: %d" % sum(map(entry.count, "aeiou")))
    if "".join(reversed(entry)) != entry:
        print("Not a palindrome.")
    else:
        print("Palindrome.")
