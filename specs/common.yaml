# The words for the findings that every exercise shares. A spec can reword any of them under `findings`.
findings:
  compile-error:
    kind: compile-error
    title: The program does not compile
    message: No game could be played, so no check could earn its points.
    hint: Fix the first error and try again. The later ones often go away with it.
  crash:
    kind: crash
    title: The program crashes
    message: It stopped with {error} in the game below.
    hint: Play the same game yourself, and look at the values on the line that the error names.
  endless-loop:
    kind: endless-loop
    title: The program never stops
    message: "{reason}"
    hint: Find the loop that was running. What has to change for it to end, and does that ever happen?
  over-limit:
    title: The program uses too much
    message: "{reason}"
    hint: A small game needs very little. Look for something that grows every time round a loop.
    diagnosis: false
  switch-fallthrough:
    title: One case of a switch runs on into the next
    message: The case that ends on line {line} goes on to run the next case too.
    hint: What tells Java that a case is over?
  string-identity:
    title: Strings are compared with ==
    message: On line {line}, Java is asked whether two strings are the same object, not whether they hold the same text.
    hint: Look up how Java compares the text of two strings.
  wording:
    kind: wording
    title: The wording differs from the assignment's
    message: A line of the sample run is missing, or is not written as the assignment writes it.
    hint: Compare your line with the handout's, character by character.
  extra-output:
    kind: extra-output
    title: The program prints extra lines
    message: It prints a line that the assignment's sample run does not have.
    hint: Did you leave in a line that you added while testing?
  more-lines:
    title: More lines of the same kind
    message: That goes for {lines} different lines; the first is shown here.
  sample-differs:
    title: The sample run goes differently
    message: The game below does not follow the assignment's sample run.
    hint: Follow the handout's run on paper, and find the first place where your program does something else.
    diagnosis: false
  not-started:
    title: No part of the game is right yet
    message: It runs, but passes no other check, so it earns no points so far.
    hint: Start with the first lines of the handout's sample run, then check again.
    diagnosis: false
  canned:
    title: The program may only print
    message: It draws no random numbers, and plays the same game every time. It may be printing a fixed text.
    diagnosis: false
