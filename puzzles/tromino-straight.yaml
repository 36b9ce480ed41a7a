# Straight trominoes tile the chessboard less one square only if that square is c3, c6, f3 or f6.
# See why with `--set holes=a1`.
name: Straight trominoes
kind: tiling
board: 8x8
holes: c3
tiles: I-tromino
expect: {status: solved, count: 356} # by a separate transfer-matrix count
