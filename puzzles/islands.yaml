name: Islands
description: Every way to shade some squares so that they are all in one piece.
kind: model
let: {n: 4, N: 1..n}
vars:
  land[N, N]: bool
rules:
  - any(land) and connected(land)
expect: {count: 11506}  # OEIS A059525
