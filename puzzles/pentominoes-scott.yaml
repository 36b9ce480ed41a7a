# Dana Scott's problem, one of the first to be solved by backtracking on a computer.
name: Pentominoes round a square
kind: tiling
board: 8x8
holes: [d4, d5, e4, e5]
pieces: pentominoes
expect: {status: solved, count: 520, distinct: 65} # Polyform Puzzler
