# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
one-reading-function: {about: "one function for both questions, and the secret chosen from a range", play: right, wording: same, kinds: []}
scolds-refused-answers: {about: "a harmless line for each refused answer, refuses guesses above the level, bare except, wins through sys.exit", play: right, wording: own, kinds: []}
own-words-range-in-prompt: {about: "a greeting, the range in the prompt, a count, and hints that say where to go (higher for a low guess)", play: right, wording: own, kinds: []}
java-spanish: {about: "plays rightly in Spanish", play: right, wording: own, kinds: []}
zero-gets-a-hint: {about: "refuses words and negatives, but a guess of 0 is told that it is too small", play: faulty, wording: same, kinds: [accepts-bad-input]}
new-secret-every-guess: {about: "draws inside the guessing loop, so the hints contradict each other", play: faulty, wording: same, kinds: [redrawn]}
starts-over-after-a-miss: {about: "calls itself after a wrong guess, so it asks for the level and draws again", play: faulty, wording: same, kinds: [other-question, redrawn]}
word-falls-back-to-level: {about: "one try block round both loops, so a word as a guess leads back to the level", play: faulty, wording: same, kinds: [other-question]}
secret-can-be-zero: {about: "draws from 0 to n, and writes in capitals", play: faulty, wording: own, kinds: [out-of-range]}
secret-past-the-level: {about: "draws from 1 to n + 1", play: faulty, wording: same, kinds: [out-of-range]}
levels-two-to-hundred-only: {about: "asks again for level 1, and for any level above 100", play: faulty, wording: same, kinds: [refuses-good-input]}
second-word-crashes: {about: "asks again inside the except branch, so two words in a row crash", play: faulty, wording: same, kinds: [crash]}
java-never-the-level: {about: "draws from 1 to n - 1, except at level 1", play: faulty, wording: same, kinds: [range-short]}
java-ends-on-undershoot: {about: "a loop for low guesses and then one for high ones, so a low guess after a high one ends the game silently", play: faulty, wording: same, kinds: [quits-early]}
