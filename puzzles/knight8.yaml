# The classic: a knight visits every square of the chessboard once and ends one move from home.
name: The knight's tour
kind: tour
board: 8x8
closed: true
start: a1
# A tour and its reverse count as one. OEIS A001230; up to symmetry, Knuth's pre-fascicle 8A.
expect: {status: solved, count: 13267364410532, distinct: 1658420855433}
