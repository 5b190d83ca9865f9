# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
axis-then-sign: {about: "two draws a step; a class that is not public; trailing spaces, and no newline at the end", play: right, wording: same, kinds: []}
counts-positions: {about: "the count starts at 1, so it counts positions and not steps", play: faulty, wording: same, kinds: [wrong-number]}
gaps-at-exact-quarters: {about: "strict comparisons on both sides: it would stop early only for a draw of exactly 0.25, 0.5 or 0.75", play: right, wording: same, kinds: []}
one-percent-off: {about: "cuts the fraction at 0.26, 0.51 and 0.76, so one direction has 26% and one 24%", play: faulty, wording: same, kinds: [uneven]}
one-ring-too-far: {about: "walks to distance r + 1, leaves that last position out and counts its step", play: faulty, wording: same, kinds: [keeps-playing, wrong-number]}
prints-before-each-step: {about: "chooses from a list, prints before each step and once after the loop", play: right, wording: same, kinds: []}
quarters-of-a-fraction: {about: "the usual form: one fraction a step, cut into quarters", play: right, wording: same, kinds: []}
radius-from-keyboard: {about: "ignores its argument and waits, with no prompt, for r to be typed", play: faulty, wording: same, kinds: [other-question]}
rounded-direction: {about: "rounds a fraction times 3, so the first and last directions are half as likely", play: faulty, wording: same, kinds: [uneven]}
shuffle-may-stand-still: {about: "shuffles -1, 0, 1 for each axis in turn, so it favours one axis and sometimes does not move", play: faulty, wording: same, kinds: [out-of-range, uneven]}
south-twice-printed-twice: {about: "two branches go south and none north; prints inner positions twice, no position for r = 0, and the count alone", play: faulty, wording: own, kinds: [range-short, uneven, extra-output, missing-message]}
straight-line-distance: {about: "stops on the straight-line distance, which first differs at r = 2", play: faulty, wording: same, kinds: [keeps-playing]}
three-ways-no-start: {about: "draws one of three, so the last branch never runs; does not print the start", play: faulty, wording: same, kinds: [range-short, missing-message]}
tight-commas-capital-steps: {about: "no space after the comma or before the equals sign, and a capital S", play: right, wording: own, kinds: []}
