# Model-written programs, model-labelled. `kinds` is [] for a program that plays rightly.
s01: {about: "letter groups in a dictionary, keeps a list of scores", play: right, wording: same, kinds: []}
s02: {about: "a missing break makes K worth 13", play: faulty, wording: same, kinds: [wrong-number]}
s03: {about: "stops at an answer that is not all letters", play: faulty, wording: own, kinds: [quits-early]}
s04: {about: "greeting, own words, a count of words", play: right, wording: own, kinds: []}
s05: {about: "isalnum lets digits through to a KeyError", play: faulty, wording: same, kinds: [crash, accepts-bad-input]}
s06: {about: "Italian", play: right, wording: own, kinds: []}
s07: {about: "an array of letter strings indexed by value, -1 for a bad word", play: right, wording: same, kinds: []}
s08: {about: "compares with == so 0 never stops it", play: faulty, wording: own, kinds: [keeps-playing, wrong-message]}
s09: {about: "a word of exactly seven letters gets no bonus", play: faulty, wording: same, kinds: [wrong-number, missing-message]}
s10: {about: "name question and goodbye around the assignment's words", play: right, wording: own, kinds: []}
