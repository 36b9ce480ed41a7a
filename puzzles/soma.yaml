# Piet Hein's seven pieces make a cube. Solid pieces can be turned, but not mirrored.
name: The Soma cube
kind: tiling
board: 3x3x3
pieces: soma
expect: {status: solved, count: 11520, distinct: 240} # Polyform Puzzler
