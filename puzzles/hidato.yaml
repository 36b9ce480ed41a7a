# Fill in 1 to 44 so that consecutive numbers touch, at a side or a corner: a king's tour with
# clues. The 2 in `|2` tells YAML the indentation, so that the numbers can be right-aligned.
name: Hidato
kind: tour
moves: king
board: |2
   #  .  . 29  .  .  #
   . 31 30  . 28  . 25
   .  . 33  .  .  . 23
  44  .  .  #  .  .  .
   . 36  .  .  . 19  .
  11 13  .  .  .  .  .
   #  . 14  .  2  1  #
expect: {status: solved, count: 1} # by a separate exhaustive search
