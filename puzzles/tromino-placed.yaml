# One piece is on the board already. It leaves 8 of the 162 tilings.
name: Finish the tiling
kind: tiling
board: 6x6
tiles: L-tromino
placed:
  - {piece: L-tromino, cells: [c4, d4, c3]}
expect: {status: solved, count: 8} # by a separate transfer-matrix count
