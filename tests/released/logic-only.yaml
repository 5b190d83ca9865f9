# Wording costs nothing, and its two points go to the distance.
extends: treasure-hunt
name: logic-only
checks:
  - {id: sample-win, points: 0}
  - {id: sample-lose, points: 0}
  - {id: distance, points: 4}
