# Four pillars stand on the board. Two are on dark squares and two on light, as a closed tour
# needs: move [3, 8] to [3, 7] and there is none.
name: The hall of pillars
kind: tour
board: 12x12
holes: [[3, 3], [3, 8], [8, 3], [8, 8]]
closed: true
expect: {status: solved}
