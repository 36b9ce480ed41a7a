# Every domino covers a dark square and a light one, and both missing corners are dark.
name: The mutilated chessboard
kind: tiling
board: 8x8
holes: [a1, h8]
tiles: domino
expect: {status: impossible, count: 0}
