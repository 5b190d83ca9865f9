# yaml-language-server: $schema=../../../specs/playgrade.schema.json
format: 1
name: guess-the-number
title: Guess the Number

random:
  secret:
    between: [1, 100]
    shown: The number was {secret}.

checks:
  - id: runs
    title: Runs without crashing
    points: 1
    rule: The program compiles, and neither crashes nor hangs when it is given whole numbers.

  - id: secret
    title: The secret is random
    points: 1.5
    rule: The secret is drawn at random, and can be any whole number from 1 to 100, and no other.
    hint: Work out the smallest and the largest value that your formula can give.
    varies: secret
    scenarios: # Only a lost game shows the secret, and any secret loses one of these.
      - inputs: [1, 2, 3, 4, 5, 6, 7]
      - inputs: [11, 12, 13, 14, 15, 16, 17]

  - id: hints
    title: The hints are right
    points: 2
    rule: A guess below the secret gets `Too low`, and one above it gets `Too high`.
    hint: Try a guess that is just one away from the secret, on each side.
    given: {secret: 42}
    steps:
      - type: 41
      - says: Too low
      - never: Too high
      - type: 43
      - says: Too high
      - never: Too low

  - id: last-try
    title: The seventh try counts
    points: 1.5
    rule: The player has exactly seven tries, and a right guess on the seventh still wins.
    hint: How many times does your loop go round?
    given: {secret: 9}
    steps:
      - type: 2
      - type: 3
      - type: 4
      - type: 5
      - type: 6
      - type: 7
      - type: "{secret}"
      - says: Correct
      - never: Out of tries
      - ends: true

  - id: compare
    title: The compare function
    points: 1
    rule: The game calls your `compare(guess, secret)`, which returns -1, 1 or 0 for a low, high or right guess.
    given: {secret: 60}
    steps:
      - type: 10
      - {call: compare, with: [10, 60], returns: -1}
      - type: 90
      - {call: compare, with: [90, 60], returns: 1}
      - type: 60
      - {call: compare, with: [60, 60], returns: 0}

  - id: any-game
    title: Any game goes as it should
    points: 1
    rule: In games of random guesses, the program says what the model answer says.
    agree:
      inputs: [1..100, 1..100, 1..100, 1..100, 1..100, 1..100, "{secret}"]
      turns: 7

  - id: sample
    title: The sample runs
    points: 2
    rule: With the same secret and guesses, the program prints the sample runs, line for line.
    match: sample
    scenarios:
      - given: {secret: 37}
        transcript: |
          I am thinking of a number from 1 to 100. You have 7 tries.
          Your guess: «50»
          Too high.
          Your guess: «25»
          Too low.
          Your guess: «37»
          Correct! Tries used: 3
      - given: {secret: 87}
        transcript: |
          I am thinking of a number from 1 to 100. You have 7 tries.
          Your guess: «50»
          Too low.
          Your guess: «75»
          Too low.
          Your guess: «88»
          Too high.
          Your guess: «82»
          Too low.
          Your guess: «85»
          Too low.
          Your guess: «86»
          Too low.
          Your guess: «84»
          Too low.
          Out of tries. The number was 87.
