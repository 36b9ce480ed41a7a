name: The calendar puzzle
description: Lay the eight pieces so that only today's month and day show.
kind: tiling
board: |
  ......#
  ......#
  .......
  .......
  .......
  .......
  ...####
labels: |
  Jan Feb Mar Apr May Jun #
  Jul Aug Sep Oct Nov Dec #
  1   2   3   4   5   6   7
  8   9   10  11  12  13  14
  15  16  17  18  19  20  21
  22  23  24  25  26  27  28
  29  30  31  #   #   #   #
pieces:
  - {name: O, shape: xxx/xxx}
  - L-pentomino
  - N-pentomino
  - P-pentomino
  - U-pentomino
  - V-pentomino
  - Y-pentomino
  - Z-pentomino
# Until a date is chosen, two cells are left over:
#   puzzlekit solve puzzles/calendar.yaml --set "holes=[Dec, 25]"
#   puzzlekit sweep puzzles/calendar.yaml --vary hole=Jan..Dec --vary hole=1..31 --count
expect: {status: impossible}
