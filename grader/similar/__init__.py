"""Which programs of a class are more alike than the rest: evidence for a person, and never part of a grade.

`look` gathers the programs, `traces` reads each, `rarity` weighs what it finds, `pairs` scores and flags, `passages`
says why, and `files` writes it down.
"""
