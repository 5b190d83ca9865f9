# A 15 x 15 cave. The losing sample run grows to fit it.
extends: treasure-hunt
name: big-cave
settings:
  edge: 7
  chest_edge: 6
