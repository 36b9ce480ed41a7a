# A closed tour alternates colours, so it needs as many dark squares as light ones, and 49 is odd.
# A SAT solver does not see that: try `--engine sat --no-presolve --timeout 5`.
name: Closed 7x7
kind: tour
board: 7x7
closed: true
expect: {status: impossible, count: 0}
