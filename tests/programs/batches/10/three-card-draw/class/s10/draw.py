import random


def verdict(hand):
    ranks = {card[:-1] for card in hand}
    suits = {card[-1] for card in hand}
    if len(ranks) == 1:
        return "Three of a kind!"
    if len(suits) == 1:
        return "Flush!"
    if len(ranks) == 2:
        return "Pair!"
    return "Nothing."


def main():
    deck = [r + s for s in "CDHS" for r in "2 3 4 5 6 7 8 9 10 J Q K A".split()]
    random.shuffle(deck)
    hand = [deck.pop() for _ in range(3)]
    print("Your hand:", " ".join(hand))
    while True:
        answer = int(input("Swap which card (1-3, 0 for none)? "))
        if answer in range(4):
            break
    if answer != "0":
        hand[answer - 1] = deck.pop()
    print("Final hand:", " ".join(hand))
    print(verdict(hand))


main()
