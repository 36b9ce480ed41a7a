# Conway and Lagarias's triangle, sheared onto the square grid. The two tiles may only slide.
name: The staircase
kind: tiling
board: |
  .##########
  ..#########
  ...########
  ....#######
  .....######
  ......#####
  .......####
  ........###
  .........##
  ..........#
  ...........
rotate: false
tiles: [{name: up, shape: x./xx}, {name: down, shape: xx/.x}]
expect: {status: solved, count: 8} # OEIS A334875
