# The area is right, but no tromino covers two of the nine cells whose row and column are both
# even, and there are only eight trominoes. The hole has to be one of those nine.
name: 5x5 with the hole misplaced
kind: tiling
board: 5x5
holes: [[1, 1]]
tiles: L-tromino
expect: {status: impossible, count: 0}
