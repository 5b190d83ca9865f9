def problem(word, last, used):
    if len(word) < 3:
        return "Too short."
    if not word.startswith(last[-1]):
        return f"It must start with {last[-1]}."
    if word in used:
        return "Already used."
    return None


last = "apple"
used = {last}
points = 0
while (word := input(f"Word after {last}: ")) != "stop":
    message = problem(word, last, used)
    if message is None:
        used.add(word)
        last = word
        points += len(word)
        message = f"Points: {points}"
    print(message)
print(f"Chain length: {len(used)}")
