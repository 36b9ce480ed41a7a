# A list of moves makes one piece that has them all. The knight alone cannot tour 4x4; with the
# wazir's single step it can.
name: The emperor's tour
kind: tour
board: 4x4
moves: [knight, wazir]
closed: true
expect: {status: solved, count: 266296} # by a separate exhaustive search
