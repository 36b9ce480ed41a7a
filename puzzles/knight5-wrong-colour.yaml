# A knight changes colour with every move, so a tour of 25 squares must start and end on the
# colour that has 13. This start has the other one.
name: 5x5 from beside a corner
kind: tour
board: 5x5
start: [0, 1]
expect: {status: impossible, count: 0}
