# Seven steps are given, and just one tour passes through them all.
name: The knight's trail
kind: tour
board: 6x6
clues: {1: e2, 15: f5, 17: b5, 19: f3, 20: e1, 25: c6, 36: b4}
expect: {status: solved, count: 1} # by a separate exhaustive search
