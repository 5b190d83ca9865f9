# Model-written and model-labelled, against own-exercises.md. `kinds` is [] for a program that plays rightly.
s01: {about: "the dealer also draws on 17", play: faulty, wording: same, kinds: [keeps-playing]}
s02: {about: "tests for a higher dealer before a bust dealer", play: faulty, wording: same, kinds: [wrong-message]}
s03: {about: "draws the dealer's whole hand first and shows it later", play: right, wording: same, kinds: []}
s04: {about: "the hit card is drawn once, so every hit gives the same card", play: faulty, wording: own, kinds: [not-redrawn]}
s05: {about: "name question, and both first cards on one line", play: right, wording: own, kinds: []}
s06: {about: "nextInt(11) can draw a card of 0", play: faulty, wording: same, kinds: [out-of-range]}
s07: {about: "still asks hit or stand at exactly 21", play: faulty, wording: same, kinds: [other-question, keeps-playing]}
s08: {about: "a class for the hands, and offers another game", play: right, wording: own, kinds: []}
s09: {about: "Italian, keeping h and s as the answers", play: right, wording: own, kinds: []}
s10: {about: "a static helper and an early return", play: right, wording: same, kinds: []}
