"""Judges a program by a solution alone.

Once for each solution:

    exploring    plays it, `choosing` lines from `recipes` that `legal` finds fair, and keeps a `recording`
    rules        reads from those games what is due in each turn: cases, the values in `slots`, the next question
    rubric       makes the checks

For each program, from `referee`:

    fitting      plays the same games in a `seat`, under the best of the `layouts` of its draws
    comparing    finds each game's first mismatch, in the program's own `tongue`
    searching    tries other draws, both ways, before any mismatch is believed
    settling     weighs the `evidence` of a search that failed, and names the fault by its `signs`
    odds, ranges, secrets    judge its chances, the ends of its ranges, and what it shows too early
    words                    judges its wording
    telling, asking          word each fault for the student, and each question for the instructor
"""
