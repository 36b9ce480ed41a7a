# Golomb's theorem: a board of side 2^k less any one cell can be tiled with L-trominoes.
# `--engine divide` follows his proof, quadrant by quadrant.
name: The deficient board
kind: tiling
board: 16x16
holes: [[3, 2]]
tiles: L-tromino
expect: {status: solved, count: 281616527907572572268903} # by a separate transfer-matrix count
