def main():
    chain = ["apple"]
    while True:
        previous = chain[-1]
        word = input("Next word after '%s': " % previous)
        if word == "stop":
            break
        if len(word) < 3:
            print("Too short, try again.")
        elif word[:1] != previous[-1:]:
            print("Start with '%s', try again." % previous[-1])
        elif word in chain:
            print("Used already, try again.")
        else:
            chain.append(word)
            print("Points so far: %d" % sum(len(w) for w in chain[1:]))
    print("Length of the chain: %d" % len(chain))
    print("See you next time!")


main()
