# The smallest square with a closed tour. Try `puzzlekit count` on it.
name: Closed 6x6
kind: tour
board: 6x6
closed: true
expect: {status: solved, count: 9862, distinct: 1245} # OEIS A001230; Jelliss
