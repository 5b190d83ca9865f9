# yaml-language-server: $schema=../../../specs/playgrade.schema.json
format: 1
name: pig
title: Pig
referee: referee.py

settings:
  goal: 30

random:
  die:
    between: [1, 6]
    shown: You rolled {die}.

findings:
  pot-wrong:
    title: The pot is not kept rightly
    message: At the end of the game below, {wanted} was due.
    hint: What is in the pot when a turn starts, and what does each roll add to it?
  bust-wrong:
    title: A roll of 1 is not handled rightly
    message: After the 1 at the end of the game below, {wanted} was due.
    hint: A 1 ends the turn. What happens to the pot, and what stays as it was?
  hold-wrong:
    title: Holding does not bank the pot
    message: After the hold at the end of the game below, {wanted} was due.
    hint: Which two numbers make the new score?
  goal-wrong:
    title: The game does not end as it should
    message: The goal is {goal} points, so at the end of the game below, {wanted} was due.
    hint: Does a score of exactly {goal} win? Does a turn that goes bust count as a turn?

checks:
  - id: runs
    title: Runs without crashing
    points: 1
    rule: The program compiles, and neither crashes nor hangs when it is given `r` and `h`.

  - id: die
    title: The die is random
    points: 1
    rule: Each roll is random, and can be any whole number from 1 to 6, and no other.
    varies: die
    inputs: [r, r, h]

  - id: pot
    title: The pot adds up
    points: 1.5
    rule: The pot starts each turn at 0, and each roll of 2 to 6 is added to it and shown.

  - id: bust
    title: A 1 goes bust
    points: 1.5
    rule: A roll of 1 ends the turn with `Bust!`, and leaves the score as it was.

  - id: hold
    title: Holding banks the pot
    points: 1.5
    rule: Holding ends the turn, and adds the pot to the score.

  - id: goal
    title: The goal ends the game
    points: 1.5
    rule: The game ends once the score is {goal} or more, and says how many turns it took.

  - id: sample
    title: The sample run
    points: 2
    rule: With the same rolls and answers, the program prints the sample run, line for line.
    match: sample
    scenarios:
      - given: {die: [4, 6, 5, 3, 1, 6, 5, 6]}
        transcript: |
          Pig: bank 30 points to win.
          You rolled 4.
          Pot: 4
          Roll or hold (r/h)? «r»
          You rolled 6.
          Pot: 10
          Roll or hold (r/h)? «r»
          You rolled 5.
          Pot: 15
          Roll or hold (r/h)? «h»
          Score: 15
          You rolled 3.
          Pot: 3
          Roll or hold (r/h)? «r»
          You rolled 1.
          Bust!
          Score: 15
          You rolled 6.
          Pot: 6
          Roll or hold (r/h)? «r»
          You rolled 5.
          Pot: 11
          Roll or hold (r/h)? «r»
          You rolled 6.
          Pot: 17
          Roll or hold (r/h)? «h»
          Score: 32
          You won! Turns taken: 3
