# A third number gives layers, and the knight leaps between them too.
name: A tour in space
kind: tour
board: 3x4x2
closed: true
expect: {status: solved, count: 12132} # by a separate exhaustive search
