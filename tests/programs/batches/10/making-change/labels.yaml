# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "own words, the count before the coin's name, singular and plural", play: right, wording: own, kinds: []}
s02: {about: "works in floating-point dollars and loses a penny on some amounts", play: faulty, wording: same, kinds: [wrong-number]}
s03: {about: "a method for each coin and a shared remainder", play: right, wording: same, kinds: []}
s04: {about: "ends after a payment that is too small", play: faulty, wording: own, kinds: [quits-early]}
s05: {about: "> instead of >= for dimes: a remainder of exactly 10 is given as two nickels", play: faulty, wording: own, kinds: [wrong-number, missing-message]}
s06: {about: "Italian", play: right, wording: own, kinds: []}
s07: {about: "an exact payment is told Not enough.", play: faulty, wording: same, kinds: [refuses-good-input, wrong-message]}
s08: {about: "a function that returns a dictionary of coins", play: right, wording: same, kinds: []}
s09: {about: "joins a number to a string in the nickels line, so it crashes when a nickel is due", play: faulty, wording: same, kinds: [crash]}
s10: {about: "the assignment's words, and asks whether there is another customer", play: right, wording: own, kinds: []}
