# The area is right. But on a chequered board the T covers three cells of one colour, and each of
# the other four pieces covers two.
name: Five tetrominoes in a rectangle
kind: tiling
board: 4x5
pieces: tetrominoes
expect: {status: impossible, count: 0}
