# Fill in 1 to 64 so that consecutive numbers share a side: a wazir's tour with clues.
name: Numbrix
kind: tour
moves: wazir
board: |2
  64  .  .  . 60  .  .  .
  19  . 21  .  .  .  .  .
   .  .  . 25  .  .  .  .
   .  .  .  .  .  .  .  .
   .  .  .  .  . 37 36  .
   .  .  . 40  .  .  . 50
   .  .  .  1  .  .  .  .
   . 12  .  .  .  . 45  .
expect: {status: solved, count: 1} # by a separate exhaustive search
