# Each edge meets the opposite one. The knight's moves on this torus are the edges of a
# four-dimensional cube, so its closed tours are the cyclic Gray codes on four bits.
name: 4x4 on a torus
kind: tour
board: 4x4
wrap: both
closed: true
expect: {status: solved, count: 1344} # OEIS A066037
