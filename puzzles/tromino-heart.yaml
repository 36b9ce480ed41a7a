# `trominoes` is the set of both shapes, bent and straight; `tiles` gives any number of each.
name: The heart
kind: tiling
board: |
  #..#..#
  .......
  .......
  #.....#
  ##...##
  ###.###
tiles: trominoes
expect: {status: solved, count: 73} # by a separate transfer-matrix count
