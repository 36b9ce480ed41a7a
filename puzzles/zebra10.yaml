# A zebra leaps two squares one way and three the other. `moves: [2, 3]` says the same.
# Try `--set board=8x8`, where it has no tour.
name: The zebra's tour
kind: tour
board: 10x10
moves: zebra
closed: true
expect: {status: solved}
