# Faulty programs that the judge does not get right yet.
# `passes`: no fault of play is found, and the instructor is asked. `misnamed`: it loses points, under another kind.
bridge-hand/s09: passes
word-jumble/s01: passes
chuck-a-luck/s03: misnamed
dice-histogram/s05: misnamed
dice-histogram/s09: misnamed
missing-letters/s04: misnamed
tic-tac-toe/s06: misnamed
