# A piece may run off one edge and come back at the opposite one.
name: Dominoes on a torus
kind: tiling
board: 4x4
wrap: both
tiles: domino
expect: {status: solved, count: 272} # by a separate transfer-matrix count
