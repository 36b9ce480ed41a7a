# Not only squares of side 2^k: `divide` tiles every rectangle less a cell that can be tiled.
name: A large deficient rectangle
kind: tiling
board: 400x1000
holes: [[123, 456]]
tiles: L-tromino
expect: {status: solved} # Ash and Golomb's theorem
