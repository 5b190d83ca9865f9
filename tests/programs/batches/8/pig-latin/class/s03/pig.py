import re

done = []
while (text := input("Word: ")) != "quit":
    if not re.fullmatch("[A-Za-z]+", text):
        print("Letters only.")
        continue
    head, tail = re.match("([^aeiou]*)(.*)", text.lower()).groups()
    done.append(tail + (head or "w") + "ay")
    print(f"Pig Latin: {done[-1]}")
print(f"Words translated: {len(done)}")
