def row(text, size):
    for i in range(size):
        print(text[i], end="")
    print()

def mirrored(text):
    return len(text) < 2 or text[0] == text[-1] and mirrored(text[1:-1])

def main():
    text = input("Word: ")
    if len(text) < 2:
        print("Too short.")
        return main()
    for size in list(range(1, len(text))) + list(range(len(text), 0, -1)):
        row(text, size)
    print(f"Vowels: {len([c for c in text if c in 'aeiou'])}")
    print("Palindrome." if mirrored(text) else "Not a palindrome.")

if __name__ == "__main__":
    main()
