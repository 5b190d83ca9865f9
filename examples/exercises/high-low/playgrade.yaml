name: high-low
title: High Low
solution: HighLow.java
allow:
  limit-on-tries: 5  # a program may end the game after five guesses or more
  other-text: true  # prompts are free, and so is text around HIGHER, LOWER and GOOD GUESS!
