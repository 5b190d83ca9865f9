# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
draws-all-first: {about: "draws ten left operands and then ten right ones before it asks anything", play: right, wording: same, kinds: []}
bare-sum-and-score: {about: "prints Z alone and the score's number alone", play: right, wording: own, kinds: []}
problem-on-its-own-line: {about: "asks in a sentence with a prompt below it, shows Z after its own words, and scores out of 10", play: right, wording: own, kinds: []}
java-german: {about: "plays rightly in German, with its own words for EEE", play: right, wording: own, kinds: []}
returns-a-pair: {about: "the console play is right, but generate_integer returns both operands", play: faulty, wording: same, kinds: [code-rule]}
no-third-eee: {about: "the third wrong try gets the sum in place of EEE", play: faulty, wording: same, kinds: [missing-message]}
word-costs-nothing: {about: "an answer that is no number gets no EEE and uses no try; bare except", play: faulty, wording: same, kinds: [missing-message]}
only-first-tries-score: {about: "a right second or third try earns no point", play: faulty, wording: same, kinds: [wrong-number]}
misses-carry-over: {about: "the count of misses is not reset after a right answer, so a later problem gets fewer tries", play: faulty, wording: same, kinds: [other-question]}
bad-level-crashes-at-the-end: {about: "a bad level starts main again, and the outer call crashes once the inner quiz is over", play: faulty, wording: same, kinds: [crash]}
sum-after-right-third-try: {about: "shows the sum whenever three tries were used, even if the third was right", play: faulty, wording: same, kinds: [wrong-message]}
stale-sum-after-words: {about: "three words in a row show the previous problem's sum, or crash on the first problem", play: faulty, wording: same, kinds: [wrong-number, crash]}
java-never-999: {about: "level 3 stops at 998", play: faulty, wording: same, kinds: [range-short]}
java-word-crashes: {about: "an answer that is no number throws", play: faulty, wording: same, kinds: [crash]}
