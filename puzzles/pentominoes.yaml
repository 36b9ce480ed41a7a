# `pieces` are used once each. The twelve pentominoes may be turned and flipped.
name: Pentominoes in their box
kind: tiling
board: 6x10
pieces: pentominoes
expect: {status: solved, count: 9356, distinct: 2339} # Polyform Puzzler
