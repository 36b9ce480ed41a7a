# The smallest square with a knight's tour, as in the first backtracking exercise of many courses.
# A square is [row, column], counted from 0 at the top left, or a chess name such as a5.
name: 5x5 from a corner
kind: tour
board: 5x5
start: [0, 0]
expect: {status: solved, count: 304} # OEIS A165134
