# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
describes-the-guess: {about: "five tries; its hints describe the guess and not the secret, and its prompt holds the word correct", play: right, wording: own, kinds: []}
game-never-called: {about: "the game is right, but main prints something else and does not call it", play: faulty, wording: same, kinds: [quits-early]}
go-on-after-each-miss: {about: "asks whether to go on after every wrong guess, and ends on anything but y", play: right, wording: same, kinds: []}
last-guess-unanswered: {about: "draws after the first guess, echoes each guess, and reads a ninth that it never answers, even if it is right", play: faulty, wording: same, kinds: [missing-message]}
one-guess-fixed-target: {about: "draws a number but compares with 60, says LOWER on both sides, and ends after one guess", play: faulty, wording: same, kinds: [not-random, quits-early, wrong-message]}
one-hint-for-ever: {about: "reads only before its loop; a right first guess ends in silence", play: faulty, wording: same, kinds: [endless-loop, missing-message]}
prints-secret-first: {about: "a line left from testing prints the bare secret; all else is right", play: faulty, wording: same, kinds: [shows-secret]}
refuses-1-and-100: {about: "its range test is strict, so the two end secrets can never be won", play: faulty, wording: same, kinds: [refuses-good-input]}
rounded-up-to-101: {about: "rounds its draw, so the secret is 1..101 and both ends are half as likely", play: faulty, wording: same, kinds: [out-of-range, uneven]}
spare-draw-never-100: {about: "makes a draw that it never uses, then draws the secret from 1..99", play: faulty, wording: same, kinds: [range-short]}
spins-after-tenth-miss: {about: "right until its ten tries are used, then says so for ever", play: faulty, wording: same, kinds: [endless-loop]}
spins-on-outside-guess: {about: "does not read again after refusing a guess outside 1..100", play: faulty, wording: same, kinds: [endless-loop]}
tallies-replay-second-file: {about: "recursion, a ceiling draw, seven tries, tallies, replay; mixed-case hints and its own winning line; reads through a second file that has a main", play: right, wording: own, kinds: []}
zero-to-ninety-nine: {about: "forgets to add 1, and tells the secret only after the win", play: faulty, wording: same, kinds: [out-of-range, range-short]}
