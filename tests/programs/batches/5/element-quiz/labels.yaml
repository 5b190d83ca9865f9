# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "nextInt(length - 1) never asks about Gold", play: faulty, wording: same, kinds: [range-short]}
s02: {about: "random.choice each time, so an element can come up twice", play: faulty, wording: same, kinds: [out-of-range]}
s03: {about: "random.sample from a dict, a function for one question", play: right, wording: same, kinds: []}
s04: {about: "greeting, numbered questions, own words, Collections.shuffle", play: right, wording: own, kinds: []}
s05: {about: "a wrong answer is not told the right symbol", play: faulty, wording: own, kinds: [missing-message]}
s06: {about: "Italian around the English names, draws again until the element is new", play: right, wording: own, kinds: []}
s07: {about: "equalsIgnoreCase counts na and NA as right", play: faulty, wording: same, kinds: [wrong-message, wrong-number, accepts-bad-input]}
s08: {about: "name question and play again, pops from a shuffled list", play: right, wording: own, kinds: []}
s09: {about: "a fixed seed gives the same five questions every time", play: faulty, wording: own, kinds: [not-random]}
s10: {about: "swaps each pick to the front with Math.random, counts down from 5", play: right, wording: same, kinds: []}
