"""Judges the checks whose games a spec writes out in YAML. It only says what is due; the judge does the rest.

transcripts, steps    follow a game along a scenario, up to its first `miss`
phrases, given        read what the program says, and the random values that it shows
asides                tells the program's side questions from the game's own, for `dialogue`
seeking               sets `steering` the goal of playing a scenario
arranging             does the same for `--given`
variety               finds what a value's draws can produce
guessing              finds out a secret that is never shown
referee               turns all that into faults
"""
