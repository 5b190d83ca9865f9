name: sum-quiz
title: Sum Quiz
solution: professor.py
checks:
  - id: functions
    title: Has get_level and generate_integer
    rule: "`get_level()` asks for the level and returns it. `generate_integer(level)` returns one operand."
    points: 1
    calls:
      - {call: get_level, inputs: ["4", "2"], returns: 2}
      - {call: generate_integer, with: [1], returns: 0..9}
      - {call: generate_integer, with: [2], returns: 10..99}
      - {call: generate_integer, with: [3], returns: 100..999}
      - {call: generate_integer, with: [4], raises: ValueError, scored: false}
