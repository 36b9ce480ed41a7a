# The same five pieces do fit a box with one cell to spare. `gaps` lets it stay uncovered.
name: Five tetrominoes and a gap
kind: tiling
board: 3x7
pieces: tetrominoes
gaps: 1
expect: {status: solved, count: 52} # by a separate transfer-matrix count
