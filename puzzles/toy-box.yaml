# Pieces can be drawn, with `x` or `#` solid, and `count` takes a number or a range.
name: The toy box
kind: tiling
board: 5x5
pieces:
  - name: hammer
    shape: |
      xxx
      .x.
      .x.
  - {name: cup, shape: x.x/xxx, count: 2}
  - {name: corner, shape: xx/x., count: 0..2}
  - {name: brick, shape: xx, count: 2..4}
expect: {status: solved, count: 32} # by a separate transfer-matrix count
